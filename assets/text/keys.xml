<!-- Keys, and items that characters ask for. -->
<text>
  <string id="item.iron_key.name">Iron key</string>
  <string id="item.iron_key.description">Opens one square lock. Nobody inside has asked for it.</string>
  <string id="item.brass_key.name">Brass key</string>
  <string id="item.brass_key.description">Opens one round lock. Not gold; you have checked.</string>
  <string id="item.bone_key.name">Bone key</string>
  <string id="item.bone_key.description">Opens one skull lock. A skeleton key, strictly speaking.</string>
  <string id="item.chapel_bell.name">Hand bell</string>
  <string id="item.chapel_bell.description">Loud enough to wake the dead, were any asleep. Someone will want it back.</string>
</text>
