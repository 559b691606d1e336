<!-- Lets the player survive any enemy for as long as a script needs. -->
<content>
  <tuning><player hp="10000"/></tuning>
</content>
