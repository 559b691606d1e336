<!-- A gun whose only damage is a burst of 40. -->
<content>
  <item id="popgun"><weapon projectile="pop" rounds="1"/></item>
  <projectile id="pop" speed="8" ticks="10"><burst style="shock" radius="40" damage="40"/></projectile>
</content>
