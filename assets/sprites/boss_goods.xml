<!-- Written by tools/make-art. -->
<sprites image="boss_goods.png">
  <sprite id="good.wax_seal" x="0" y="0" width="16" height="14" anchor_x="8" anchor_y="14"/>
  <sprite id="good.magpie_egg" x="16" y="0" width="14" height="15" anchor_x="7" anchor_y="15"/>
  <sprite id="good.wishbone" x="30" y="0" width="15" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="good.gauntlet" x="45" y="0" width="15" height="15" anchor_x="8" anchor_y="15"/>
  <sprite id="good.mitre" x="60" y="0" width="14" height="14" anchor_x="7" anchor_y="14"/>
  <sprite id="good.halo" x="74" y="0" width="16" height="14" anchor_x="8" anchor_y="14"/>
  <sprite id="good.wax_seal.flying" x="90" y="0" width="18" height="16" anchor_x="9" anchor_y="17" frames="8" frame_ms="60"/>
  <sprite id="good.magpie_egg.flying" x="234" y="0" width="16" height="21" anchor_x="8" anchor_y="20" frames="8" frame_ms="80"/>
  <sprite id="good.wishbone.flying" x="0" y="21" width="20" height="20" anchor_x="10" anchor_y="18" frames="8" frame_ms="45"/>
  <sprite id="good.gauntlet.flying" x="160" y="21" width="17" height="17" anchor_x="8" anchor_y="16" frames="8" frame_ms="70"/>
  <sprite id="good.mitre.flying" x="296" y="21" width="17" height="19" anchor_x="9" anchor_y="16" frames="8" frame_ms="60"/>
  <sprite id="good.halo.flying" x="0" y="41" width="30" height="13" anchor_x="15" anchor_y="15" frames="8" frame_ms="60"/>
</sprites>
