<content>
  <hazard id="spikes" style="floor" rest_ticks="80" warn_ticks="30" strike_ticks="30" damage="20"
          knock="1.5"/>
  <hazard id="vent" style="floor" rest_ticks="100" warn_ticks="36" strike_ticks="60" damage="15"
          knock="2" reaches_flyers="true" ignites="true"/>
  <hazard id="blade" style="blade" rest_ticks="24" warn_ticks="36" strike_ticks="30" damage="30"
          knock="5" radius="13" reaches_flyers="true"/>
  <!-- A player has `warn_ticks` to step back from the edge, then falls for `strike_ticks`, and climbs
       out at the nearest place that is clear of other hazards. An enemy that falls in dies. -->
  <hazard id="pit" style="pit" warn_ticks="18" strike_ticks="36" damage="20"/>
  <hazard id="oil" style="oil"/>

  <hazard id="rockfall" style="floor" rest_ticks="130" warn_ticks="48" strike_ticks="18" damage="25"
          knock="3" reaches_flyers="true" towers="true"/>
  <hazard id="chasm" style="pit" warn_ticks="18" strike_ticks="36" damage="20"/>

  <hazard id="geyser" style="floor" rest_ticks="110" warn_ticks="42" strike_ticks="42" damage="12"
          knock="7" reaches_flyers="true" towers="true"/>
  <hazard id="deep_water" style="pit" warn_ticks="18" strike_ticks="36" damage="20"/>
  <hazard id="current_east" style="current" flow_x="0.7"/>
  <hazard id="current_west" style="current" flow_x="-0.7"/>
  <hazard id="current_north" style="current" flow_y="-0.7"/>
  <hazard id="current_south" style="current" flow_y="0.7"/>
</content>
