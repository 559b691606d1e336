<content>
  <family id="bank"/>
  <family id="drag"/>
  <family id="bones"/>
  <family id="hoard"/>
  <family id="fire"/>
</content>
