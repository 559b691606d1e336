<!-- Written by tools/make-art. -->
<sprites image="keys.png">
  <sprite id="iron_key" x="0" y="0" width="18" height="9" anchor_x="9" anchor_y="9" frames="18" frame_ms="90"/>
  <sprite id="brass_key" x="0" y="9" width="11" height="15" anchor_x="6" anchor_y="15" frames="18" frame_ms="90"/>
  <sprite id="bone_key" x="198" y="9" width="15" height="15" anchor_x="8" anchor_y="15" frames="18" frame_ms="90"/>
  <sprite id="chapel_bell" x="0" y="24" width="12" height="15" anchor_x="6" anchor_y="15" frames="18" frame_ms="90"/>
</sprites>
