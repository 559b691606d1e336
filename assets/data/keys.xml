<!-- Keys for a door's `key`, and items for characters to ask for. A lock has its key's colour. -->
<content>
  <item id="iron_key" sprite="iron_key" color="#6ccce8" shine="glow" shadow="15"
        key="true" sound="take.key" pool="4"/>

  <item id="brass_key" sprite="brass_key" color="#ffbe3c" shine="glow" shadow="10"
        key="true" sound="take.key" pool="4"/>

  <item id="bone_key" sprite="bone_key" color="#fff4d6" shine="glow" shadow="13"
        key="true" sound="take.key" pool="4"/>

  <item id="chapel_bell" sprite="chapel_bell" color="#c8f6f4" shine="glow" shadow="12"
        key="true" sound="take.keepsake" pool="2"/>
</content>
