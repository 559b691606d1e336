<!-- Pins the numbers that scripts count on but that are free to be tuned. Those that define a rule
     are left as shipped, so that changing one fails its script. -->
<content>
  <tuning>
    <flight radius="2"/>
    <supplies short_rounds="15" short_ammo_weight="4"/>
    <player grace_ticks="45" radius="5" walk_share="0.5" stride="16"
            run_noise="56" walk_noise="12"/>
    <dodge ticks="20" cooldown_ticks="16" speed="4.2"/>
    <fighting knock_kept="0.8" press_memory_ticks="8"/>
    <shovel gather_speed="6" pile_distance="20" pile_radius="7" move_share="0.85" wind_up_ticks="24"
            swing_ticks="16" damage="15" reach="30" arc_degrees="150" noise="70"/>
    <volley radius="2" seek_reach="64" home_reach="140" turn_degrees="16" hop_speed="1"
            kill_gain="1"/>
    <lodestone pull_gain="0.45" pull_speed="6" damage_share="0.6" charge_ticks="120"
               start_cost_ticks="20" recharge="0.4"/>
    <chest rattle_ticks="8" pour_ticks="24" radius="9" height="10" noise="200"/>
    <enemies rise_ticks="48" burst_gap_ticks="10" most_spawned="150" spawn_scatter="14"/>
    <night danger_per_minute="1" danger_per_chest="1" haste_per_danger="0.12" warning_seconds="30"/>
  </tuning>
  <projectile id="bullet" speed="9" ticks="40" damage="15" knock="2"/>
</content>
