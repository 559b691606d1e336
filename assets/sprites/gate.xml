<!-- Written by tools/make-art. -->
<sprites image="gate.png">
  <sprite id="gate.shut" x="0" y="0" width="56" height="59" anchor_x="28" anchor_y="59"/>
  <sprite id="gate.opening" x="56" y="0" width="56" height="59" anchor_x="28" anchor_y="59" frames="5" frame_ms="120" loops="false"/>
  <sprite id="gate.open" x="0" y="59" width="56" height="59" anchor_x="28" anchor_y="59" frames="6" frame_ms="140"/>
</sprites>
