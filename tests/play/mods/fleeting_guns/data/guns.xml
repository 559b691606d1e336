<!-- A sidearm that vanishes two seconds after it is dropped. -->
<content>
  <item id="derringer" max_stack="1">
    <weapon slot="sidearm" projectile="bullet" rounds="2" despawn_seconds="2"/>
  </item>
</content>
