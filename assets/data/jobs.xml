<!-- The jobs that the lodge and the markets offer. See docs/modding/jobs.md. Gold is multiplied by
     the stop's `prizes`. -->
<content>
  <!-- Quota. -->
  <job id="miser">
    <modifiers chests="0.35" chest_rolls="2.8"/>
    <scatter class="enemy" kind="mimic" asleep="true" amount="8"/>
    <scatter class="enemy" kind="mimic" asleep="true" near="origin" least_distance="70"
             most_distance="120"/>
    <scatter class="chest" table="grave_chest" near="origin" least_distance="70" most_distance="120"/>
    <prize gold="350"/>
  </job>
  <job id="admiral">
    <modifiers crowd="1.25"/>
    <scatter class="barrel" amount="50" near="chests" least_distance="50" most_distance="130"/>
    <scatter class="barrel" amount="6" near="origin" least_distance="70" most_distance="130"/>
    <scatter class="loot" item="ball" count="3" amount="12" near="chests"/>
    <scatter class="loot" item="ball" count="3" near="origin"/>
    <prize family="bank" gold="300"/>
  </job>
  <job id="plague_pit">
    <modifiers quota="0.7" bounty="0.5" spawn_rate="0.6"/>
    <horde rise_distance="200" most_enemies="140">
      <wave kind="hand" from_seconds="4" per_minute="130" growth="40"/>
    </horde>
    <prize family="bones" gold="300"/>
  </job>
  <job id="clockmaker">
    <modifiers dawn="0.4" quota="0.8" chest_rolls="1.5" enemy_speed="1.15"/>
    <prize table="heirloom" gold="300"/>
  </job>
  <job id="lamplighter" from_night="2">
    <modifiers light="0.2" bounty="1.25"/>
    <swap from="skeleton" to="ghost"/>
    <scatter class="hazard" kind="oil" amount="18" near="spawners" least_distance="20"/>
    <scatter class="light" radius="60" color="#ffb050" amount="16" near="chests" most_distance="44"/>
    <prize family="fire" gold="300"/>
  </job>
  <job id="huntsman" from_night="2">
    <modifiers bounty="1.5" spawn_rate="0.75"/>
    <swap from="zombie" to="hound"/>
    <scatter class="hazard" kind="spikes" amount="40" near="chests" most_distance="140" width="32"
             height="32"/>
    <scatter class="hazard" kind="spikes" amount="3" near="origin" least_distance="60"
             most_distance="130" width="32" height="32"/>
    <scatter class="enemy" kind="hound" asleep="true" amount="2" near="origin" least_distance="100"
             most_distance="130"/>
    <prize table="heirloom" gold="300"/>
  </job>
  <job id="banker" from_night="2">
    <modifiers chests="0.25" bounty="3" spawn_rate="1.2"/>
    <horde rise_distance="220" most_enemies="90">
      <wave kind="ghoul" from_seconds="3" per_minute="10"/>
    </horde>
    <prize family="hoard" gold="300"/>
  </job>

  <!-- A coffin. -->
  <job id="alderman">
    <coffin speed="4.6" friction="0.075" damage="45" gold="300"/>
    <modifiers quota="0" dawn="1.2"/>
    <horde rise_distance="220" most_enemies="70">
      <wave kind="warden" from_seconds="25" per_minute="2"/>
    </horde>
    <prize gold="500"/>
  </job>
  <job id="bride" from_night="2">
    <coffin speed="5" friction="0.06" damage="30" gold="200"/>
    <modifiers quota="0" dawn="1.2"/>
    <scatter class="hazard" kind="oil" amount="70"/>
    <scatter class="hazard" kind="oil" amount="3" near="origin" least_distance="70" most_distance="130"/>
    <horde rise_distance="220" most_enemies="70">
      <wave kind="ghost" from_seconds="15" per_minute="5" growth="2"/>
    </horde>
    <prize family="drag" gold="300"/>
  </job>

  <!-- A key. -->
  <job id="locksmith">
    <key carrier="key_ghoul" item="ghoul_key"/>
    <modifiers quota="0" spawn_rate="1.2"/>
    <prize gold="600" weight="2"/>
    <prize table="heirloom" gold="600"/>
  </job>
  <job id="triplets" from_night="2">
    <key carrier="key_ghoul" item="ghoul_key" decoys="2"/>
    <modifiers quota="0"/>
    <swap from="bat" to="ghoul"/>
    <prize gold="600"/>
  </job>

  <!-- Stealth. -->
  <job id="librarian">
    <stealth alarm_seconds="4"/>
    <modifiers chest_noise="0.12" quota="0.7" chest_rolls="1.8"/>
    <scatter class="enemy" kind="zombie" asleep="true" amount="50" near="chests" least_distance="32"
             most_distance="90"/>
    <scatter class="enemy" kind="zombie" asleep="true" amount="4" near="origin" least_distance="90"
             most_distance="130"/>
    <prize relic="true" gold="300"/>
  </job>
  <job id="general" from_night="3">
    <stealth alarm_seconds="3"/>
    <modifiers chest_noise="0.12" quota="0.8" chest_rolls="2" light="0.55"/>
    <scatter class="enemy" kind="skeleton_elite" asleep="true" amount="10" near="chests"
             least_distance="48" most_distance="100"/>
    <scatter class="enemy" kind="hound" asleep="true" amount="14" near="chests" least_distance="48"
             most_distance="110"/>
    <scatter class="barrel" amount="12" near="chests" least_distance="60" most_distance="110"/>
    <prize gold="700"/>
  </job>

  <item id="ghoul_key" sprite="brass_key" color="#ffbe3c" shine="glow" shadow="10" key="true"
        sound="take.key" pool="1" bag="false">
    <effect on="taken" do="pay" amount="25"/>
  </item>

  <!-- Runs away, but stops to eat loot. -->
  <enemy id="key_ghoul" voice="ghoul" hp="420" bounty="40" radius="7" mass="3" table="hoard" rolls="8"
         glow="#ffbe3c" body_width="40" body_height="36" body_below="4">
    <move style="flee" speed="1.45" distance="170" stride="14"/>
    <greed sight="120" eat_ticks="30" most_stacks="60" interest="0.5"/>
  </enemy>
</content>
