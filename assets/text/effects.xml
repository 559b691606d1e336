<!-- The words that float up from a fight with gold. -->
<text>
  <string id="popup.bounty">+{count} bounty</string>
  <string id="popup.spilled">{count} spilled!</string>
</text>
