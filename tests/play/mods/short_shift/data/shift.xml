<!-- A night, a market with a trader, and a richer night. It borrows the layout of short_modes: each
     start is at 200, 240, and each exit at 416, 240. -->
<content>
  <shift least_hp="50" crowd_per_gold="0.002" most_crowd="5">
    <stop night="1" level="levels/plot.tmx"/>
    <stop night="1" level="levels/fair.tmx" banks="true"/>
    <stop night="2" level="levels/plot.tmx" bounty="3" crowd="2"/>
    <ware table="buns"/>
  </shift>
  <item id="bun" price="30"/>
  <table id="buns"><entry item="bun"/></table>
  <difficulty id="normal"/>
  <company quota_per_player="0" hp_per_player="0" widest="400" tallest="300" revive_reach="26"
           revive_ticks="90" revive_hp="40"/>
</content>
