<!-- Simple items and enemies for scripts to place. -->
<content>
  <item id="herb" name="Herb" color="#6fbf4a" max_stack="5" pool="4"/>

  <!-- One item for each volley style. A token is treasure, and a pebble is not. -->
  <item id="pebble">
    <volley damage="10"/>
  </item>
  <item id="token" bag="false" treasure="true">
    <effect on="taken" do="pay" amount="1"/>
    <volley damage="10"/>
  </item>
  <item id="dish" bag="false" treasure="true">
    <effect on="taken" do="pay" amount="1"/>
    <volley style="pierce" damage="10" hits="8"/>
  </item>
  <item id="rib">
    <volley style="home" damage="10"/>
  </item>

  <table id="coins"><entry item="coin"/></table>
  <table id="herbs"><entry item="herb"/></table>
  <table id="three_herbs"><entry item="herb" count="3"/></table>
  <table id="up_to_three_herbs"><entry item="herb" count="1-3"/></table>
  <table id="no_herbs" nothing="1"><entry item="herb"/></table>
  <table id="mostly_herbs" nothing="0.25"><entry item="herb"/></table>
  <table id="herbs_or_ammo">
    <entry item="herb" weight="4"/>
    <entry item="ammo" weight="1"/>
  </table>
  <table id="weighted">
    <entry item="herb" weight="60"/>
    <entry item="rib" weight="0"/>
    <entry item="pebble" weight="20"/>
  </table>
  <table id="nested">
    <entry item="pebble"/>
    <entry table="three_herbs"/>
  </table>

  <!-- Targets, which neither move nor attack. A dummy outlasts any script and is too heavy to knock
       far; the others die of one hit. -->
  <enemy id="dummy" hp="1000" radius="7" mass="100"
         body_width="28" body_height="28" body_below="3"/>
  <enemy id="straw" hp="1" bounty="10" radius="7"
         body_width="28" body_height="28" body_below="3"/>
  <enemy id="moth" hp="1" hover="12"/>

  <!-- It hunts at 1 a tick and never attacks. -->
  <enemy id="walker" hp="1000" radius="7">
    <move style="chase" speed="1"/>
  </enemy>

  <!-- From where it stands it warns on its first tick and strikes, once, on its 32nd. -->
  <enemy id="striker" hp="1000" mass="100">
    <attack range="200" warn_ticks="30" ticks="1" recover_ticks="9999" reach="200" damage="15"
            knock="3"/>
  </enemy>
</content>
