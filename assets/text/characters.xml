<text>
  <string id="character.gravedigger.name">The gravedigger</string>
  <string id="character.gravedigger.description">Heaps gold on a shovel and bats it in a fan. No complaints so far.</string>
  <string id="character.croquet.name">The croquet champion</string>
  <string id="character.croquet.description">Her mallet packs the pile into one ball, which bowls through a row and bursts. Quick, and hits hard.</string>
  <string id="character.medium.name">The medium</string>
  <string id="character.medium.description">Holds gold in a ring that hurts the dead and stops their shots, then flings it at one point. Frail.</string>
  <string id="character.miser.name">The miser</string>
  <string id="character.miser.description">His gold takes half of every blow, and always comes back when thrown. Without it he is a weak old man.</string>
</text>
