<!-- A shift with no elites at the first stop, and only elites at the second. -->
<content>
  <shift elites_per_danger="1" most_elites="1">
    <stop level="../../rooms/open.tmx"/>
    <stop level="../../rooms/open.tmx" danger="1"/>
    <ware/>
  </shift>
  <difficulty id="normal"/>
  <tuning><night danger_per_minute="0"/></tuning>
</content>
