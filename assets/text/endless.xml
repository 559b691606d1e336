<text>
  <string id="banner.shop_wave">Wave {count}: interest and new stock</string>
  <string id="hud.lull">They flee for {count} s</string>
</text>
