<!-- Written by tools/make-art. -->
<sprites image="items.png">
  <sprite id="coin" x="0" y="0" width="9" height="9" anchor_x="5" anchor_y="9" frames="4" frame_ms="80"/>
  <sprite id="coin.rich" x="36" y="0" width="11" height="11" anchor_x="6" anchor_y="11" frames="4" frame_ms="80"/>
  <sprite id="coin.richest" x="80" y="0" width="13" height="13" anchor_x="7" anchor_y="13" frames="4" frame_ms="80"/>
  <sprite id="ammo" x="132" y="0" width="13" height="15" anchor_x="7" anchor_y="15"/>
  <sprite id="potion" x="145" y="0" width="10" height="13" anchor_x="5" anchor_y="13"/>
  <sprite id="gem" x="155" y="0" width="11" height="10" anchor_x="6" anchor_y="10"/>
  <sprite id="pistol" x="166" y="0" width="17" height="10" anchor_x="9" anchor_y="10"/>
  <sprite id="shovel" x="183" y="0" width="15" height="15" anchor_x="8" anchor_y="15"/>
  <sprite id="lodestone" x="198" y="0" width="14" height="13" anchor_x="7" anchor_y="13"/>
  <sprite id="dodge" x="212" y="0" width="17" height="13" anchor_x="9" anchor_y="13"/>
  <sprite id="chest.closed" x="0" y="15" width="28" height="18" anchor_x="14" anchor_y="13" frames="18" frame_ms="90"/>
  <sprite id="chest.opening" x="0" y="33" width="28" height="23" anchor_x="14" anchor_y="18" frames="3" frame_ms="80" loops="false"/>
  <sprite id="chest.open" x="84" y="33" width="28" height="22" anchor_x="14" anchor_y="17" frames="3" frame_ms="160"/>
  <sprite id="chest.empty" x="168" y="33" width="28" height="22" anchor_x="14" anchor_y="17"/>
  <sprite id="urn" x="196" y="33" width="14" height="19" anchor_x="7" anchor_y="17"/>
  <sprite id="urn.broken" x="210" y="33" width="18" height="9" anchor_x="9" anchor_y="4"/>
</sprites>
