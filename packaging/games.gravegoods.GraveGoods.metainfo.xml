<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.gravegoods.GraveGoods</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Grave Goods</name>
  <summary>Rob the graveyard and fight with the haul</summary>
  <description>
    <p>
      A top-down action game for one to four players at one screen. Crack a chest, bat the coins
      through the dead with your shovel, reel them back in, and get out by the gate before dawn.
    </p>
    <ul>
      <li>A night shift through a graveyard, its catacombs and a drowned chapel</li>
      <li>An endless horde, and an arena for playing against each other</li>
      <li>Levels and campaigns of your own, made in Tiled</li>
    </ul>
  </description>
  <launchable type="desktop-id">gravegoods.desktop</launchable>
  <provides>
    <binary>gravegoods</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="violence-fantasy">moderate</content_attribute>
  </content_rating>
</component>
