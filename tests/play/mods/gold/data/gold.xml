<!-- Pins the numbers of fighting with gold, and adds targets with a known bounty. Load it after the
     kit. -->
<content>
  <tuning>
    <shovel wind_up_ticks="10"/>
    <pile draw_rate="0.305" draw_rate_gain="0.0019" haste_per_gold="0.0007" most_haste="3"
          full_move_share="0.65"/>
    <fan degrees="54" least_speed_share="0.7"/>
    <shock reach="76" speed="7" arc_degrees="360" damage_per_piece="0.3" knock="5"/>
    <wave reach="220" speed="5" arc_degrees="84" damage_per_piece="0.6" knock="9"/>
    <rally gain="0.5" most_multiplier="2" recharge_ticks="60" idle_ticks="330"/>
    <goods price_per_kill="5" most_price_factor="1.2"/>
    <grave dig_ticks="90" spadeful_ticks="18" noise="130" half_width="11" half_height="13"/>
  </tuning>

  <item id="silver_plate" bag="false" treasure="true">
    <effect on="taken" do="pay" amount="5"/>
    <volley style="pierce" damage="20" hits="12"/>
    <draw from_wallet="150" every="7"/>
  </item>
  <item id="goblet" bag="false" treasure="true">
    <effect on="taken" do="pay" amount="25"/>
    <volley damage="36"/>
    <draw from_wallet="1500" every="4"/>
  </item>

  <!-- Plain grave goods. -->
  <item id="cup" good="true" price="100"><volley damage="10"/></item>
  <item id="spoon" good="true" price="20"><volley damage="10"/></item>
  <item id="dart" good="true" price="50"><volley damage="10" speed="12"/></item>
  <table id="cups"><entry item="cup"/></table>

  <!-- It neither moves nor attacks, and dies of one hit. -->
  <enemy id="prize" like="straw" bounty="8"/>
  <enemy id="pauper" like="straw" bounty="0"/>
  <!-- It outlasts any script, and can be knocked about. -->
  <enemy id="skittle" hp="10000" radius="7"/>

  <!-- It fires one slow bolt, after 20 ticks. -->
  <enemy id="slinger" hp="1000" mass="100">
    <attack range="400" warn_ticks="18" ticks="1" recover_ticks="9999" projectile="slow_bolt"/>
  </enemy>
  <projectile id="slow_bolt" speed="1" ticks="600" radius="3" damage="1"/>

  <!-- It summons one prize, after 20 ticks. -->
  <enemy id="caller" hp="1000" mass="100">
    <attack range="400" warn_ticks="18" ticks="1" recover_ticks="9999">
      <summon kind="prize" count="1" most="1"/>
    </attack>
  </enemy>
</content>
