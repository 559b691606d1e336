<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ground" tilewidth="16" tileheight="16" tilecount="768" columns="24">
 <image source="ground.png" width="384" height="512" />
 <tile id="0" probability="6">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="1" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="2" probability="6">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="3" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="4" probability="6">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="5" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="6" probability="6">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="7" probability="0.7">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="8" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="9" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="10" probability="0.7">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="11" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="12" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="13" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="14" probability="0.7">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="15" probability="0.7">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="16" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="17" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="18" probability="0.7">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="19" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="20" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="21" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="22" probability="0.7">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="23" probability="0.7">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="24" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="25" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="26" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="27" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="28" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="29" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="30" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="31" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="32" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="33" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="34" probability="0.7">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="35" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="36" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="37" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="38" probability="0.7">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="39" probability="0.7">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="40" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="41" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="42" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="43" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="44" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="45" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="46" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="47" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="48" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="49" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="50" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="51" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="52" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="53" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="54" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="55" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="56" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="57" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="58" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="59" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="60" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="61" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="62" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="63" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="64" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="65" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="66" probability="0.7">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="67" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="68" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="69" probability="1">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="70" probability="0.7">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="71" probability="0.7">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="72" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="73" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="74" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="75" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="76" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="77" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="78" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="79" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="80" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="81" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="82" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="83" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="84" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="85" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="86" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="87" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="88" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="89" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="90" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="91" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="92" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="93" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="94" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="95" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="96" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="97" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="98" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="99" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="100" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="101" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="102" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="103" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="104" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="105" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="106" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="107" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="108" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="109" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="110" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="111" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="112" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="113" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="114" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="115" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="116" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="117" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="118" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="119" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="120" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="121" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="122" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="123" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="124" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="125" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="126" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="127" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="128" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="129" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="130" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="131" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="132" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="133" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="134" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="135" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="136" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="137" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="138" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="139" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="140" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="141" probability="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="142" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="143" probability="0.7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="157" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="158" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="159" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="160" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="161" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="162" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="163" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="164" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="169" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="170" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="171" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="172" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="173" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="174" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="175" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="176" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="181" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="182" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="183" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="184" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="185" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="186" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="187" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="188" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="189" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="190" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="191" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="192" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="193" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="194" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="195" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="196" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="197" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="198" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="199" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="200" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="201" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="202" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="203" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="204" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="209" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="210" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="211" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="212" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="213" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="214" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="215" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="216" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="217" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="218" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="219" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="220" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="221" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="222" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="223" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="224" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="225" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="226" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="227" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="228" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="229" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="230" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="231" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="232" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="237" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="238" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="239" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="240" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="241" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="242" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="243" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="244" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="245" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="246" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="247" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="248" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="249" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="250" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="251" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="252" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="253" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="254" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="255" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="256" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="257" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="258" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="259" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="260" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="261" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="262" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="263" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="264" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="265" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="266" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="267" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="268" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="269" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="270" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="271" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="272" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="273" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="274" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="275" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="276" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="277" probability="20">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="278" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="279" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="280" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="281" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="282" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="283" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="284" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="285" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="286" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="287" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="288" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="289" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="290" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="291" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="292" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="293" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="294" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="295" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="296" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="297" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="298" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="299" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="300" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="301" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="302" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="303" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="304" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="305" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="306" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="307" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="308" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="309" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="310" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="311" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="312" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="313" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="314" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="315" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="316" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="317" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="318" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="319" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="320" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="321" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="322" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="323" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="324" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="325" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="326" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="331" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="332" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="333" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="334" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="335" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="336" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="337" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="338" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="339" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="340" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="341" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="342" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="343" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="344" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="345" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="346" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="347" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="348" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="349" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="350" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="351" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="352" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="353" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="354" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="355" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="356" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="357" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="358" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="359" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="360" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="361" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="362" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="363" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="364" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="365" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="366" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="367" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="368" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="369" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="370" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="371" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="372" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="373" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="374" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="375" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="376" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="377" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="378" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="379" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="380" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="381" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="382" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="383" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="384" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="385" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="386" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="387" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="388" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="389" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="390" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="391" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="392" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="393" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="394" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="395" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="396" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="397" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="398" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="399" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="400" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="401" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="402" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="403" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="404" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="405" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="406" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="407" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="408" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="409" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="410" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="411" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="412" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="413" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="414" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="415" probability="20">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="416" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="417" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="418" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="419" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="420" probability="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="556" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="557" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="558" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="559" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="560" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="561" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="566" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="567" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="568" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="569" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="570" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="571" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="572" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="573" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="574" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="575" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="576" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="577" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="578" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="579" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="584" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="585" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="586" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="587" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="588" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="589" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="590" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="591" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="592" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="593" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="594" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="595" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="596" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="597" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="598" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="599" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="600" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="601" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="602" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="603" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="604" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="605" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="606" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="607" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="608" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="609" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="610" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="611" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="612" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="613" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="614" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="615" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="616" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="617" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="618" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="619" probability="1">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="629" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="630" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="631" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="632" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="633" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="634" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="639" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="640" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="641" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="642" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="643" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="644" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="645" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="646" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="647" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="648" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="649" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="650" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="651" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="652" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="657" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="658" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="659" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="660" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="661" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="662" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="663" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="664" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="665" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="666" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="667" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="668" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="669" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="670" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="671" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="672" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="673" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="674" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="675" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="676" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="677" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="678" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="679" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="680" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="681" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="682" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="683" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="684" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="685" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="686" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="687" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="688" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="689" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="690" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="691" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="692" probability="1">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="702" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="703" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="704" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="705" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="710" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="711" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="712" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="713" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="714" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="715" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="716" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="717" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="718" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="719" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="720" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="721" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="726" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="727" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="728" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="729" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="730" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="731" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="732" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="733" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="734" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="735" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="736" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="737" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="738" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="739" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="740" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="741" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="742" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="743" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="744" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="745" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="746" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="747" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="748" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="749" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="750" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="751" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="752" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="753" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="paving" type="corner" tile="-1">
   <wangcolor name="dirt" color="#624c4e" tile="-1" probability="1" />
   <wangcolor name="flagstones" color="#5a627e" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="9" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="10" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="11" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="12" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="13" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="14" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="15" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="17" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="18" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="19" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="20" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="21" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="22" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="23" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="24" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="25" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="26" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="27" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="28" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="29" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="30" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="31" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="32" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="33" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="34" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="35" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="36" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="37" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="38" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="39" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="40" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="41" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="42" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="43" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="44" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="45" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="46" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="47" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="48" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="49" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="50" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="51" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="52" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="53" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="54" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="55" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="56" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="57" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="58" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="59" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="60" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="61" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="62" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="63" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="67" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="68" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="70" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="72" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="73" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="74" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="75" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="76" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="77" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="78" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="79" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="80" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="81" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="82" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="83" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="84" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="85" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="86" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="87" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="88" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="89" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="90" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="91" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="92" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="93" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="94" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="95" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="96" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="97" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="98" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="99" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="100" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="101" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="102" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="103" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="104" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="105" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="106" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="107" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="108" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="109" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="110" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="111" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="112" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="113" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="114" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="115" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="116" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="117" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="118" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="119" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="120" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="121" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="122" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="123" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="124" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="125" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="126" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="127" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="128" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="129" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="130" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="131" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="132" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="133" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="134" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="135" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="136" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="137" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="138" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="139" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="140" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="141" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="142" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="143" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="turf" type="corner" tile="-1">
   <wangcolor name="bare" color="#624c4e" tile="-1" probability="1" />
   <wangcolor name="grass" color="#3a7064" tile="-1" probability="1" />
   <wangcolor name="shaded grass" color="#2c585a" tile="-1" probability="1" />
   <wangtile tileid="144" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="145" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="146" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="147" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="148" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="149" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="150" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="151" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="152" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="153" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="154" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="155" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="156" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="157" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="158" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="159" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="160" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="161" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="162" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="163" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="164" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="165" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="166" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="167" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="168" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="169" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="170" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="171" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="172" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="173" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="174" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="175" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="176" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="177" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="178" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="179" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="180" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="181" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="182" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="183" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="184" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="185" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="186" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="187" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="188" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="189" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="190" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="191" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="192" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="193" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="194" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="195" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="196" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="197" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="198" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="199" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="200" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="201" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="202" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="203" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="204" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="205" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="206" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="207" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="208" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="209" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="210" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="211" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="212" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="213" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="214" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="215" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="216" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="217" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="218" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="219" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="220" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="221" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="222" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="223" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="224" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="225" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="226" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="227" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="228" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="229" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="230" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="231" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="232" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="233" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="234" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="235" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="236" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="237" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="238" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="239" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="240" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="241" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="242" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="243" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="244" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="245" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="246" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="247" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="248" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="249" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="250" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="251" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="252" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="253" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="254" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="255" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="256" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="257" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="258" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="259" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="260" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="261" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="262" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="263" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="264" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="265" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="266" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="267" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="268" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="269" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="270" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="271" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="272" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="273" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="274" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="275" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="276" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="277" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="278" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="279" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="280" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="281" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="282" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="283" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="284" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="285" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="286" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="287" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="288" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="289" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="290" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="291" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="292" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="293" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="294" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="295" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="296" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="297" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="298" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="299" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="300" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="301" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="302" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="303" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="304" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="305" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="306" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="307" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="308" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="309" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="310" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="311" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="312" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="313" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="314" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="315" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="316" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="317" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="318" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="319" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="320" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="321" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="322" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="323" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="324" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="325" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="326" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="327" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="328" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="329" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="330" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="331" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="332" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="333" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="334" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="335" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="336" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="337" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="338" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="339" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="340" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="341" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="342" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="343" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="344" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="345" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="346" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="347" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="348" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="349" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="350" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="351" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="352" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="353" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="354" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="355" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="356" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="357" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="358" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="359" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="360" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="361" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="362" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="363" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="364" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="365" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="366" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="367" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="368" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="369" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="370" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="371" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="372" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="373" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="374" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="375" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="376" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="377" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="378" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="379" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="380" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="381" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="382" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="383" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="384" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="385" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="386" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="387" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="388" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="389" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="390" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="391" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="392" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="393" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="394" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="395" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="396" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="397" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="398" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="399" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="400" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="401" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="402" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="403" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="404" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="405" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="406" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="407" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="408" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="409" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="410" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="411" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="412" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="413" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="414" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="415" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="416" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="417" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="418" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="419" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="420" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="gravel" type="corner" tile="-1">
   <wangcolor name="no gravel" color="#624c4e" tile="-1" probability="1" />
   <wangcolor name="gravel" color="#b0a096" tile="-1" probability="1" />
   <wangtile tileid="547" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="548" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="549" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="550" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="551" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="552" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="553" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="554" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="555" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="556" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="557" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="558" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="559" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="560" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="561" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="562" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="563" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="564" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="565" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="566" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="567" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="568" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="569" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="570" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="571" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="572" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="573" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="574" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="575" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="576" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="577" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="578" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="579" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="580" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="581" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="582" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="583" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="584" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="585" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="586" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="587" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="588" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="589" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="590" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="591" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="592" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="593" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="594" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="595" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="596" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="597" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="598" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="599" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="600" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="601" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="602" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="603" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="604" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="605" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="606" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="607" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="608" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="609" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="610" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="611" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="612" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="613" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="614" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="615" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="616" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="617" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="618" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="619" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="water" type="corner" tile="-1">
   <wangcolor name="dry" color="#624c4e" tile="-1" probability="1" />
   <wangcolor name="water" color="#3a74c0" tile="-1" probability="1" />
   <wangtile tileid="620" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="621" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="622" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="623" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="624" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="625" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="626" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="627" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="628" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="629" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="630" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="631" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="632" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="633" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="634" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="635" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="636" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="637" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="638" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="639" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="640" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="641" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="642" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="643" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="644" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="645" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="646" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="647" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="648" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="649" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="650" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="651" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="652" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="653" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="654" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="655" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="656" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="657" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="658" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="659" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="660" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="661" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="662" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="663" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="664" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="665" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="666" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="667" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="668" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="669" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="670" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="671" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="672" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="673" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="674" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="675" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="676" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="677" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="678" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="679" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="680" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="681" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="682" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="683" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="684" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="685" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="686" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="687" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="688" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="689" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="690" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="691" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="692" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="boardwalk" type="corner" tile="-1">
   <wangcolor name="no planks" color="#624c4e" tile="-1" probability="1" />
   <wangcolor name="planks" color="#ab8262" tile="-1" probability="1" />
   <wangtile tileid="693" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="694" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="695" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="696" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="697" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="698" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="699" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="700" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="701" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="702" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="703" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="704" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="705" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="706" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="707" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="708" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="709" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="710" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="711" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="712" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="713" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="714" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="715" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="716" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="717" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="718" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="719" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="720" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="721" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="722" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="723" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="724" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="725" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="726" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="727" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="728" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="729" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="730" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="731" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="732" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="733" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="734" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="735" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="736" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="737" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="738" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="739" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="740" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="741" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="742" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="743" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="744" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="745" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="746" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="747" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="748" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="749" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="750" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="751" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="752" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="753" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
 </wangsets>
</tileset>
