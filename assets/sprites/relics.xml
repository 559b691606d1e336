<!-- Written by tools/make-art. -->
<sprites image="relics.png">
  <sprite id="relic.split_penny" x="0" y="0" width="16" height="14" anchor_x="8" anchor_y="14"/>
  <sprite id="relic.funeral_bell" x="16" y="0" width="15" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="relic.leaky_lamp" x="31" y="0" width="16" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="relic.mourning_veil" x="47" y="0" width="16" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="relic.jack_in_the_box" x="63" y="0" width="14" height="16" anchor_x="7" anchor_y="16"/>
  <sprite id="relic.widows_mite" x="77" y="0" width="15" height="15" anchor_x="8" anchor_y="15"/>
  <sprite id="relic.magpie_feather" x="92" y="0" width="16" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="relic.charons_obol" x="108" y="0" width="16" height="15" anchor_x="8" anchor_y="15"/>
  <sprite id="relic.black_powder" x="124" y="0" width="14" height="16" anchor_x="7" anchor_y="16"/>
  <sprite id="relic.leech_jar" x="138" y="0" width="14" height="15" anchor_x="7" anchor_y="15"/>
  <sprite id="relic.sextons_gloves" x="152" y="0" width="15" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="relic.iron_boots" x="167" y="0" width="16" height="15" anchor_x="8" anchor_y="15"/>
  <sprite id="relic.thorn_wreath" x="183" y="0" width="15" height="15" anchor_x="8" anchor_y="15"/>
  <sprite id="relic.last_rites" x="198" y="0" width="14" height="16" anchor_x="7" anchor_y="16"/>
  <sprite id="relic.silver_tongue" x="212" y="0" width="16" height="15" anchor_x="8" anchor_y="15"/>
  <sprite id="relic.dowsing_rod" x="228" y="0" width="16" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="relic.bone_rattle" x="244" y="0" width="16" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="relic.salamander" x="260" y="0" width="16" height="15" anchor_x="8" anchor_y="15"/>
  <sprite id="relic.spare_chamber" x="276" y="0" width="15" height="15" anchor_x="8" anchor_y="15"/>
  <sprite id="relic.echo_shell" x="291" y="0" width="16" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="relic.wisp_jar" x="307" y="0" width="12" height="16" anchor_x="6" anchor_y="16"/>
  <sprite id="relic.misers_purse" x="319" y="0" width="16" height="14" anchor_x="8" anchor_y="14"/>
  <sprite id="relic.long_handle" x="335" y="0" width="16" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="relic.heavy_heart" x="351" y="0" width="16" height="15" anchor_x="8" anchor_y="15"/>
</sprites>
