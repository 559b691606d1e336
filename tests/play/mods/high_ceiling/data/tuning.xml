<!-- Lifts the limit on worth, which would hide a gain that is too large. -->
<content>
  <tuning>
    <volley most_worth="10"/>
  </tuning>
</content>
