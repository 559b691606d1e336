<content>
  <item id="coin" color="#ff0000"/>
</content>
