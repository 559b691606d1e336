<!-- Captions for the sounds of jobs, tombs, the sexton and the bosses. -->
<text>
  <string id="caption.wallet.spill">Wallet spills</string>
  <string id="caption.job.stir">A sleeper stirs</string>
  <string id="caption.job.alarm">Alarm rings</string>
  <string id="caption.tomb.rise">A tomb rises</string>
  <string id="caption.tomb.open">A curse sighs</string>
  <string id="caption.hunter.arrive">Bell tolls, keys jangle</string>
  <string id="caption.sexton.warn">Spade scrapes</string>
  <string id="caption.magpie.warn">Magpie caws</string>
  <string id="caption.effigy.warn">Stone scrapes</string>
  <string id="caption.angel.warn">Angel sings</string>
  <string id="caption.boss.enter">Gong sounds</string>
  <string id="caption.boss.geyser">Coins rain down</string>
</text>
