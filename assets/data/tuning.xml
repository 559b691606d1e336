<!-- The global values of the rules. Lengths are in pixels (a tile is 16), times in ticks of 1/60 s,
     and speeds in pixels per tick. A `_share` is a fraction, and `least_` and `most_` mean minimum
     and maximum. A mod's <tuning> changes only the attributes that it sets. -->
<content>
  <tuning>
    <!-- Loot physics. Each tick, `gravity` is subtracted from the upward speed and `friction` from
         the horizontal speed. Loot rebounds from the ground at `bounce` times its falling speed,
         minus `bounce_loss`, and stops bouncing when that is below `least_bounce`. It rebounds from a
         wall at `wall_bounce` times its speed into the wall. `radius` is its collision radius. Its
         shadow is half as wide at `shadow_halving_height`. -->
    <flight gravity="0.25" bounce="0.6" bounce_loss="0.7" least_bounce="1" friction="0.05"
            wall_bounce="0.6" radius="2" shadow_halving_height="20"/>

    <!-- How chests, urns and enemies throw out loot. `_speed` is horizontal and `_rise` is upward.
         Loot starts at `least_height` or above. Urns and enemies multiply the upward speed by
         `spill_share`. -->
    <fountain least_speed="1" most_speed="2" least_rise="3.6" most_rise="5" least_height="6"
              spill_share="0.65"/>

    <!-- Players pick up loot within `reach`. Loot within `magnet_reach` moves towards them,
         accelerating by `magnet_gain` each tick up to `magnet_speed`. -->
    <taking reach="16" magnet_reach="40" magnet_gain="0.2" magnet_speed="3.5" drop_distance="24"
            bag_slots="12" most_coins="999999999"/>

    <!-- The ids of the items that have a special role in the rules. While a player carries fewer than
         `short_rounds` rounds in total, the weight of clips in enemies' drops is multiplied by
         `short_ammo_weight`. -->
    <supplies coin="coin" clip="ammo" potion="potion" grenade="grenade" first_weapon="pistol"
              short_rounds="15" short_ammo_weight="25"/>

    <!-- After a hit, the player is invulnerable for `grace_ticks`. `stride` is the distance between
         footsteps, which wake sleeping enemies within `run_noise` or `walk_noise`. The `body_` values
         are the hitbox for enemy shots. On the edge of a pit, the player's speed is multiplied by
         `totter_share`: enough to step back, but not to run across. -->
    <player hp="100" most_shield="100" grace_ticks="45" radius="5" run_speed="1.5"
            walk_share="0.5" totter_share="0.3" stride="16" run_noise="56" walk_noise="12"
            body_width="12" body_height="24" body_below="0"/>

    <!-- The player is invulnerable for the first half of `ticks`. The dodge starts at `speed` and
         slows to running speed. -->
    <dodge ticks="20" cooldown_ticks="16" speed="4.2"/>

    <!-- The player flies at `speed_share` times running speed, and is drawn `height` above the
         ground. -->
    <jetpack most_fuel="100" ticks_per_fuel="3" speed_share="1.3" height="8"/>

    <!-- Each upgrade adds `upgrade_damage` times the gun's base damage. A dropped gun spins at up to
         `drop_spin` degrees per tick, and its spin is multiplied by `spin_kept` each tick. -->
    <guns drop_hold_ticks="30" most_upgrades="3" upgrade_damage="0.25" drop_speed="1.7"
          drop_rise="2.2" drop_spin="22" spin_kept="0.97"/>

    <!-- Knock-back speed is multiplied by `knock_kept` each tick. A button press that comes too early
         is buffered for `press_memory_ticks`. Hazards and burning oil damage an enemy at most once in
         `hazard_grace_ticks`. Fire explosions do `burst_share_to_players` of their damage to
         players. -->
    <fighting shot_height="10" knock_kept="0.8" stagger_ticks="8" press_memory_ticks="8"
              hazard_grace_ticks="30" burst_share_to_players="0.4" burst_noise="220"/>

    <!-- While gathering loot, the player moves at `move_share` times normal speed. From
         `wind_up_ticks` on, the wallet tops the pile up to `stake` pieces; a shorter tap takes
         nothing from it. The blade damages enemies within `reach` and `arc_degrees`. -->
    <shovel gather_reach="56" gather_speed="6" pile_distance="20" pile_radius="7" pile_height="5"
            move_share="0.85" wind_up_ticks="10" swing_ticks="16" damage="15" stake="150"
            reach="30" arc_degrees="150" knock="4.5" noise="70"/>

    <!-- The wallet supplies `draw_rate` pieces a tick, plus `draw_rate_gain` for each tick held. Each
         gold that the player has adds `haste_per_gold` to a factor on that rate, up to `most_haste`.
         The pile's radius grows by `growth` times the square root of its pieces. A full pile
         multiplies the player's speed by `full_move_share`. A hit spills the pile at up to
         `spill_speed`, and nobody can touch it for `spill_ticks`. -->
    <pile draw_rate="0.305" draw_rate_gain="0.0019" haste_per_gold="0.0004" most_haste="2"
          growth="1.3" full_move_share="0.65" spill_speed="2.8" spill_ticks="60"/>

    <!-- The three tiers, each of which begins at `pieces`. The fan is `degrees` wide, and its slowest
         piece has `least_speed_share` of the full speed. The shock and the wave are fronts that
         spread from the player. -->
    <fan pieces="25" degrees="54" least_speed_share="0.7"/>
    <shock pieces="50" reach="76" speed="7" arc_degrees="360" damage_per_piece="0.3" knock="5"/>
    <wave pieces="100" reach="220" speed="5" arc_degrees="84" damage_per_piece="0.6" knock="9"/>

    <!-- Each killing volley in a row after the first adds `gain` to the multiplier on bounties. Every
         killing volley restores `recharge_ticks` of the lodestone's charge. The rally ends when no
         volley has hit for `idle_ticks`. -->
    <rally gain="0.25" most_multiplier="3" recharge_ticks="30" idle_ticks="300"/>

    <!-- The characters' tools. A ball hits with its leading piece's damage plus `ball_damage_share` of
         the others', and keeps `ball_kept` of that after each hit. Its radius grows by `ball_growth`
         times the square root of its pieces. A boss or a hunter stops it, and takes
         `ball_burst_factor` times the damage. When it bursts its pieces fly `burst_range_share` of the usual
         distance. A ring starts at `ring_radius`, turns `ring_degrees` a tick, and hits every
         `ring_ticks`. A focused volley converges `focus_distance` ahead. Each point of damage that a
         wallet absorbs knocks out `armour_gold_share` of it, and at least one gold. -->
    <tools ball_damage_share="0.2" ball_kept="0.9" ball_growth="1" ball_knock="7" ball_burst_factor="2.5"
           burst_range_share="0.35" ring_radius="24" ring_degrees="5" ring_ticks="15"
           ring_damage_per_piece="0.3" ring_knock="2.5" focus_distance="100"
           armour_gold_share="0.01"/>

    <!-- Each kill by loot adds `price_per_kill` to the thrower's grave goods, until one costs
         `most_price_factor` times its first price. -->
    <goods price_per_kill="1" most_price_factor="4"/>

    <!-- The factors on the speed of an enemy with each status. -->
    <statuses slowed_share="0.3" blinded_share="0.6" afraid_share="1.5"/>

    <!-- `table` and `rolls` are the defaults for graves in levels. Digging takes `dig_ticks`, and makes
         a `noise` every `spadeful_ticks`. The `half_` values are the size of the open hole. -->
    <grave table="grave" rolls="14" dig_ticks="90" spadeful_ticks="18" noise="130" half_width="11"
           half_height="13"/>

    <!-- `damage` applies to items with no <volley> of their own. After a hit, ricocheting loot turns
         towards the nearest enemy within `seek_reach`; if there is none, it turns at random by up to
         `scatter_degrees`. Homing loot looks for enemies within `home_reach`. Both steer by
         `turn_degrees` per tick. A kill adds `kill_gain` to treasure's worth, multiplied by
         `bank_factor` if the treasure bounced off a wall first. Orbiting loot circles at
         `orbit_radius`. It and latched loot can hit the same enemy once in `repeat_ticks`. -->
    <volley speed="6" ticks="25" fan_degrees="20" radius="2" damage="8" knock="1.6"
            seek_reach="64" home_reach="140" turn_degrees="16" scatter_degrees="50"
            hop_speed="1" hop_rise="2.2" kill_gain="1" bank_factor="2" most_worth="3"
            orbit_radius="38" repeat_ticks="20"/>

    <!-- `reach` is slightly more than the distance that a missed volley travels. Dragged loot does
         `damage_share` times its volley damage. A full charge lasts `charge_ticks`. Each activation
         costs `start_cost_ticks` of charge, and each idle tick restores `recharge` ticks. -->
    <lodestone reach="190" pull_gain="0.45" pull_speed="6" damage_share="0.6" charge_ticks="120"
               start_cost_ticks="20" recharge="0.4"/>

    <!-- The player is aiming at an object if it is inside the cone of `cone_degrees`, or within
         `pointer_reach` of the aim point. If there is no such object, the interact button uses the
         nearest one within `touch_reach`. -->
    <interaction reach="40" cone_degrees="110" pointer_reach="14" touch_reach="24"/>

    <!-- If a boss has had no path to a player within `mark_reach` for `patience_ticks`, it places a
         mark under that player every `mark_every_ticks`. It uses the first mark among its attacks, or
         `mark` if it has none. -->
    <bosses mark="boss_mark" mark_reach="640" patience_ticks="120" mark_every_ticks="75"/>

    <!-- `table` and `rolls` are the defaults for chests in levels. An opened chest shakes for
         `rattle_ticks`, then throws out its loot over `pour_ticks`. -->
    <chest table="chest" rolls="24" rattle_ticks="8" pour_ticks="24" radius="9" height="10"
           noise="200"/>

    <!-- An item box lays out its items in rows, `offer_distance` in front of it and `offer_gap`
         apart. -->
    <item_box table="item_box" rolls="3" open_seconds="8" cooldown_seconds="30"
              offer_distance="18" offer_gap="20"/>

    <!-- If no other crate point is free, a crate reappears at the same point after
         `return_ticks`. -->
    <crates table="powerups" reach="14" return_ticks="300"/>

    <!-- `half_width` and `half_height` give the size of a puddle. On oil, a walking player or enemy
         makes only the fraction `grip` of the intended change of velocity each tick. Fire spreads to
         the next puddle after `spread_ticks`. -->
    <oil half_width="26" half_height="15" grip="0.04" burn_ticks="240" spread_ticks="8"
         damage="15"/>

    <!-- A barrel explodes `fuse_ticks` after it loses all its `hp`. It explodes at once if it rolls
         into an enemy at `bursts_at_speed` or faster. -->
    <barrel hp="15" fuse_ticks="33" radius="7" friction="0.045" bounce="0.6" bursts_at_speed="1.8"
            burst_radius="48" burst_damage="60" burst_knock="6"
            body_width="18" body_height="16" body_below="4"/>

    <breakable table="urn" rolls="3" hp="10" radius="5" height="8" noise="60"
               body_width="16" body_height="18" body_below="4"/>

    <!-- An enemy with a clear line to a player within `sight` stops pathfinding and uses its <move>
         style. An enemy that overlaps a player pushes the player by `shove` times the overlap.
         Spawners pause while `most_spawned` enemies are awake, and place new enemies within
         `spawn_scatter`. Enemies' footsteps play only within `earshot` of a player. -->
    <enemies rise_ticks="48" wake_ticks="24" burst_gap_ticks="24" most_spawned="60" sight="320"
             earshot="160" shove="0.12" spawn_scatter="14"/>

    <!-- Each point of danger speeds spawners up by the fraction `haste_per_danger`. `dawn_seconds` is
         the default time limit for levels, and a bell rings `warning_seconds` before dawn. -->
    <night danger_per_minute="1" danger_per_chest="1" haste_per_danger="0.12" dawn_seconds="300"
           warning_seconds="30"/>

    <!-- A relic's chance of being offered follows its rarity's weight. A held relic adds `rank_weight`
         for its second rank. A new one adds `family_weight` for each relic of its family that is
         held, up to the number that earns the bonus. A reroll costs `reroll_price`, plus
         `reroll_price_gain` for each earlier use, times the level's prices. -->
    <offers common_weight="10" uncommon_weight="9" rare_weight="6" rank_weight="8" family_weight="3"
            reroll_price="30" reroll_price_gain="30"/>

    <!-- An enemy that is on fire takes `damage` once in `every_ticks`. -->
    <burning damage="6" every_ticks="20"/>
  </tuning>
</content>
