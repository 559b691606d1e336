<!-- Written by tools/make-art. -->
<sprites image="missing.png">
  <sprite id="missing" x="0" y="0" width="16" height="16" anchor_x="8" anchor_y="12"/>
</sprites>
