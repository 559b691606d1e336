<!-- The numbers of the rules. Lengths are pixels (a tile is 16), time is ticks of 1/60 s, and
     speeds are pixels a tick. A mod's <tuning> changes only the attributes it names. -->
<content>
  <tuning>
    <!-- Each tick a rising speed loses `gravity` and a ground speed loses `friction`. A bounce
         keeps `bounce` of the fall less `bounce_loss`, and one below `least_bounce` is the last.
         A wall returns `wall_bounce` of the speed into it, at `radius` from the loot's centre. -->
    <flight gravity="0.25" bounce="0.6" bounce_loss="0.7" least_bounce="1" friction="0.05"
            wall_bounce="0.6" radius="2" shadow_halving_height="20"/>

    <!-- Tossed loot starts at `least_height` or above. Urns and enemies give it `spill_share` of
         the rise that a chest does. -->
    <fountain least_speed="1" most_speed="2" least_rise="3.6" most_rise="5" least_height="6"
              spill_share="0.65"/>

    <!-- Loot that the magnet pulls gains `magnet_gain` a tick, up to `magnet_speed`. -->
    <taking reach="16" magnet_reach="40" magnet_gain="0.2" magnet_speed="3.5" drop_distance="24"
            bag_slots="12" most_coins="999999999"/>

    <!-- The items that the rules know by name. While a player has fewer than `short_rounds` in
         all, clips weigh `short_ammo_weight` times as much in what enemies drop. -->
    <supplies coin="coin" clip="ammo" potion="potion" grenade="grenade" first_weapon="pistol"
              short_rounds="15" short_ammo_weight="4"/>

    <!-- After a hit she cannot be hurt for `grace_ticks`. A foot comes down every `stride`, and
         wakes sleepers within the noise. The body is what enemy shots can hit. On a pit's
         brink `totter_share` of her speed is enough to step back, but not to run across. -->
    <player hp="100" most_shield="100" grace_ticks="45" radius="5" run_speed="1.5"
            walk_share="0.5" totter_share="0.3" stride="16" run_noise="56" walk_noise="12"
            body_width="12" body_height="24" body_below="0"/>

    <!-- She is invulnerable for the first half of `ticks`. `speed` eases down to a run. -->
    <dodge ticks="20" cooldown_ticks="16" speed="4.2"/>

    <!-- She flies at `speed_share` of her running speed, and is drawn `height` up. -->
    <jetpack most_fuel="100" ticks_per_fuel="3" speed_share="1.3" height="8"/>

    <!-- Each upgrade adds `upgrade_damage` of a gun's plain damage. A dropped gun starts with
         `drop_spin` degrees a tick and keeps `spin_kept` of it each tick. -->
    <guns drop_hold_ticks="30" most_upgrades="3" upgrade_damage="0.25" drop_speed="1.7"
          drop_rise="2.2" drop_spin="22" spin_kept="0.97"/>

    <!-- Knock-back keeps `knock_kept` of its speed each tick. A press that comes too early still
         counts for `press_memory_ticks`. Hazards and fire hurt one enemy only once in
         `hazard_grace_ticks`. -->
    <fighting shot_height="10" knock_kept="0.8" stagger_ticks="8" press_memory_ticks="8"
              hazard_grace_ticks="30" burst_share_to_players="0.4" burst_noise="220"/>

    <!-- While gathering she moves at `move_share` of her speed. A swing after `wind_up_ticks`
         with no pile stakes `stake` coins. The blade hurts within `reach` and the arc. -->
    <shovel gather_reach="56" gather_speed="6" pile_distance="20" pile_radius="7" pile_height="5"
            move_share="0.85" wind_up_ticks="24" swing_ticks="16" damage="15" stake="5"
            reach="30" arc_degrees="150" knock="4.5" noise="70"/>

    <!-- `damage` is for items with no <volley> of their own. A ricochet turns to the nearest
         enemy within `seek_reach`, or else by up to `scatter_degrees`. Homing loot looks as far
         as `home_reach`. Both then steer by `turn_degrees` a tick. A kill adds `kill_gain` to
         treasure's worth, times `bank_factor` if it came off a wall. -->
    <volley speed="6" ticks="25" fan_degrees="20" radius="2" damage="8" knock="1.6"
            seek_reach="64" home_reach="140" turn_degrees="16" scatter_degrees="50"
            hop_speed="1" hop_rise="2.2" kill_gain="1" bank_factor="2" most_worth="3"/>

    <!-- `reach` is just past where a volley that hits nothing lands.
         Dragged loot does `damage_share` of its volley damage. A full charge lasts
         `charge_ticks`, each start costs `start_cost_ticks`, and each idle tick gives back
         `recharge` ticks. -->
    <lodestone reach="190" pull_gain="0.45" pull_speed="6" damage_share="0.6" charge_ticks="120"
               start_cost_ticks="20" recharge="0.4"/>

    <!-- A thing is aimed at when it is in the cone, or within `pointer_reach` of the aim. With
         nothing aimed at, the nearest within `touch_reach` is used. -->
    <interaction reach="40" cone_degrees="110" pointer_reach="14" touch_reach="24"/>

    <!-- Once a boss has had no way to a player within `mark_reach` for `patience_ticks`, it lays a
         mark under that player every `mark_every_ticks`: the first of its own, or else `mark`. -->
    <bosses mark="boss_mark" mark_reach="640" patience_ticks="120" mark_every_ticks="75"/>

    <!-- `table` and `rolls` are the defaults for levels. The lid rattles, then the loot pours. -->
    <chest table="chest" rolls="24" rattle_ticks="8" pour_ticks="24" radius="9" height="10"
           noise="200"/>

    <!-- Its offers lie in rows, `offer_distance` in front of it and `offer_gap` apart. -->
    <item_box table="item_box" rolls="3" open_seconds="8" cooldown_seconds="30"
              offer_distance="18" offer_gap="20"/>

    <!-- With no other point free, a crate comes back to its own after `return_ticks`. -->
    <crates table="powerups" reach="14" return_ticks="300"/>

    <!-- The size of a puddle. On it a walker gains only `grip` of the change of speed she wants
         each tick. Fire reaches the next puddle after `spread_ticks`. -->
    <oil half_width="26" half_height="15" grip="0.04" burn_ticks="240" spread_ticks="8"
         damage="15"/>

    <!-- Once out of `hp` it hisses for `fuse_ticks`. Rolling into an enemy at `bursts_at_speed`
         or more sets it off at once. -->
    <barrel hp="15" fuse_ticks="33" radius="7" friction="0.045" bounce="0.6" bursts_at_speed="1.8"
            burst_radius="48" burst_damage="60" burst_knock="6"
            body_width="18" body_height="16" body_below="4"/>

    <breakable table="urn" rolls="3" hp="10" radius="5" height="8" noise="60"
               body_width="16" body_height="18" body_below="4"/>

    <!-- Within `sight` and with a clear way, an enemy leaves the path and approaches in its own
         style. It passes `shove` of an overlap on to the player. Spawners wait while
         `most_spawned` enemies are awake, and raise them within `spawn_scatter`. Their footsteps
         sound only within `earshot` of a player. -->
    <enemies rise_ticks="48" wake_ticks="24" burst_gap_ticks="24" most_spawned="60" sight="320"
             earshot="160" shove="0.12" spawn_scatter="14"/>

    <!-- Each point of danger makes spawners `haste_per_danger` quicker. `dawn_seconds` is the
         default for levels, and the bell tolls `warning_seconds` before. -->
    <night danger_per_minute="1" danger_per_chest="1" haste_per_danger="0.12" dawn_seconds="300"
           warning_seconds="30"/>
  </tuning>
</content>
