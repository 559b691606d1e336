<!-- Written by tools/make-art. -->
<sprites image="ledger.png">
  <sprite id="ledger.page" x="0" y="0" width="12" height="12" anchor_x="6" anchor_y="6"/>
  <sprite id="ledger.cover" x="12" y="0" width="12" height="12" anchor_x="6" anchor_y="6"/>
  <sprite id="ledger.plate" x="24" y="0" width="6" height="6" anchor_x="3" anchor_y="3"/>
  <sprite id="ledger.cell" x="30" y="0" width="6" height="6" anchor_x="3" anchor_y="3"/>
  <sprite id="ledger.cursor" x="36" y="0" width="9" height="9" anchor_x="4" anchor_y="4"/>
  <sprite id="bill.stamp" x="45" y="0" width="15" height="15" anchor_x="7" anchor_y="7"/>
  <sprite id="bill.seal" x="60" y="0" width="19" height="21" anchor_x="10" anchor_y="10"/>
  <sprite id="debt_small" x="79" y="0" width="10" height="9" anchor_x="5" anchor_y="4"/>
  <sprite id="speech_tail.left" x="89" y="0" width="7" height="6" anchor_x="5" anchor_y="0"/>
  <sprite id="speech_tail.down" x="96" y="0" width="7" height="6" anchor_x="0" anchor_y="2"/>
  <sprite id="medal.sun" x="103" y="0" width="16" height="16" anchor_x="8" anchor_y="8"/>
  <sprite id="medal.moon" x="119" y="0" width="16" height="15" anchor_x="8" anchor_y="7"/>
  <sprite id="shelf" x="135" y="0" width="72" height="68" anchor_x="36" anchor_y="68"/>
  <sprite id="stall.debt" x="207" y="0" width="28" height="19" anchor_x="14" anchor_y="19"/>
  <sprite id="last_grave.spirit" x="235" y="0" width="13" height="17" anchor_x="7" anchor_y="17" frames="4" frame_ms="180"/>
</sprites>
