<!-- The mod for the benchmarks that have fighting in them. -->
<content>
  <!-- A zombie that outlasts any volley, so that the crowd keeps its size. -->
  <enemy id="brawler" like="zombie" hp="1000000"/>

  <tuning>
    <player hp="1000000"/>
  </tuning>
</content>
