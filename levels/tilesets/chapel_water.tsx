<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="chapel_water" tilewidth="16" tileheight="16" tilecount="384" columns="24">
 <image source="chapel_water.png" width="384" height="256" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="280" />
   <frame tileid="1" duration="280" />
   <frame tileid="2" duration="280" />
   <frame tileid="3" duration="280" />
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="280" />
   <frame tileid="5" duration="280" />
   <frame tileid="6" duration="280" />
   <frame tileid="7" duration="280" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="280" />
   <frame tileid="9" duration="280" />
   <frame tileid="10" duration="280" />
   <frame tileid="11" duration="280" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="280" />
   <frame tileid="13" duration="280" />
   <frame tileid="14" duration="280" />
   <frame tileid="15" duration="280" />
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="280" />
   <frame tileid="17" duration="280" />
   <frame tileid="18" duration="280" />
   <frame tileid="19" duration="280" />
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="280" />
   <frame tileid="21" duration="280" />
   <frame tileid="22" duration="280" />
   <frame tileid="23" duration="280" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="280" />
   <frame tileid="25" duration="280" />
   <frame tileid="26" duration="280" />
   <frame tileid="27" duration="280" />
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="280" />
   <frame tileid="29" duration="280" />
   <frame tileid="30" duration="280" />
   <frame tileid="31" duration="280" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="32" duration="280" />
   <frame tileid="33" duration="280" />
   <frame tileid="34" duration="280" />
   <frame tileid="35" duration="280" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="36" duration="280" />
   <frame tileid="37" duration="280" />
   <frame tileid="38" duration="280" />
   <frame tileid="39" duration="280" />
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="40" duration="280" />
   <frame tileid="41" duration="280" />
   <frame tileid="42" duration="280" />
   <frame tileid="43" duration="280" />
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="44" duration="280" />
   <frame tileid="45" duration="280" />
   <frame tileid="46" duration="280" />
   <frame tileid="47" duration="280" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="48" duration="280" />
   <frame tileid="49" duration="280" />
   <frame tileid="50" duration="280" />
   <frame tileid="51" duration="280" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="52" duration="280" />
   <frame tileid="53" duration="280" />
   <frame tileid="54" duration="280" />
   <frame tileid="55" duration="280" />
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="280" />
   <frame tileid="57" duration="280" />
   <frame tileid="58" duration="280" />
   <frame tileid="59" duration="280" />
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="280" />
   <frame tileid="61" duration="280" />
   <frame tileid="62" duration="280" />
   <frame tileid="63" duration="280" />
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="280" />
   <frame tileid="65" duration="280" />
   <frame tileid="66" duration="280" />
   <frame tileid="67" duration="280" />
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="280" />
   <frame tileid="69" duration="280" />
   <frame tileid="70" duration="280" />
   <frame tileid="71" duration="280" />
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="72" duration="280" />
   <frame tileid="73" duration="280" />
   <frame tileid="74" duration="280" />
   <frame tileid="75" duration="280" />
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="76" duration="280" />
   <frame tileid="77" duration="280" />
   <frame tileid="78" duration="280" />
   <frame tileid="79" duration="280" />
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="80" duration="280" />
   <frame tileid="81" duration="280" />
   <frame tileid="82" duration="280" />
   <frame tileid="83" duration="280" />
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="84" duration="280" />
   <frame tileid="85" duration="280" />
   <frame tileid="86" duration="280" />
   <frame tileid="87" duration="280" />
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="88" duration="280" />
   <frame tileid="89" duration="280" />
   <frame tileid="90" duration="280" />
   <frame tileid="91" duration="280" />
  </animation>
 </tile>
 <tile id="92">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="92" duration="280" />
   <frame tileid="93" duration="280" />
   <frame tileid="94" duration="280" />
   <frame tileid="95" duration="280" />
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="96" duration="280" />
   <frame tileid="97" duration="280" />
   <frame tileid="98" duration="280" />
   <frame tileid="99" duration="280" />
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="100" duration="280" />
   <frame tileid="101" duration="280" />
   <frame tileid="102" duration="280" />
   <frame tileid="103" duration="280" />
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="104" duration="280" />
   <frame tileid="105" duration="280" />
   <frame tileid="106" duration="280" />
   <frame tileid="107" duration="280" />
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="108" duration="280" />
   <frame tileid="109" duration="280" />
   <frame tileid="110" duration="280" />
   <frame tileid="111" duration="280" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="112" duration="280" />
   <frame tileid="113" duration="280" />
   <frame tileid="114" duration="280" />
   <frame tileid="115" duration="280" />
  </animation>
 </tile>
 <tile id="116">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="116" duration="280" />
   <frame tileid="117" duration="280" />
   <frame tileid="118" duration="280" />
   <frame tileid="119" duration="280" />
  </animation>
 </tile>
 <tile id="120">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="120" duration="280" />
   <frame tileid="121" duration="280" />
   <frame tileid="122" duration="280" />
   <frame tileid="123" duration="280" />
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="124" duration="280" />
   <frame tileid="125" duration="280" />
   <frame tileid="126" duration="280" />
   <frame tileid="127" duration="280" />
  </animation>
 </tile>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="280" />
   <frame tileid="129" duration="280" />
   <frame tileid="130" duration="280" />
   <frame tileid="131" duration="280" />
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="280" />
   <frame tileid="133" duration="280" />
   <frame tileid="134" duration="280" />
   <frame tileid="135" duration="280" />
  </animation>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="280" />
   <frame tileid="137" duration="280" />
   <frame tileid="138" duration="280" />
   <frame tileid="139" duration="280" />
  </animation>
 </tile>
 <tile id="140">
  <animation>
   <frame tileid="140" duration="280" />
   <frame tileid="141" duration="280" />
   <frame tileid="142" duration="280" />
   <frame tileid="143" duration="280" />
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="144" duration="280" />
   <frame tileid="145" duration="280" />
   <frame tileid="146" duration="280" />
   <frame tileid="147" duration="280" />
  </animation>
 </tile>
 <tile id="148">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="148" duration="280" />
   <frame tileid="149" duration="280" />
   <frame tileid="150" duration="280" />
   <frame tileid="151" duration="280" />
  </animation>
 </tile>
 <tile id="152">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="152" duration="280" />
   <frame tileid="153" duration="280" />
   <frame tileid="154" duration="280" />
   <frame tileid="155" duration="280" />
  </animation>
 </tile>
 <tile id="156">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="156" duration="280" />
   <frame tileid="157" duration="280" />
   <frame tileid="158" duration="280" />
   <frame tileid="159" duration="280" />
  </animation>
 </tile>
 <tile id="160">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="160" duration="280" />
   <frame tileid="161" duration="280" />
   <frame tileid="162" duration="280" />
   <frame tileid="163" duration="280" />
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="164" duration="280" />
   <frame tileid="165" duration="280" />
   <frame tileid="166" duration="280" />
   <frame tileid="167" duration="280" />
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="168" duration="280" />
   <frame tileid="169" duration="280" />
   <frame tileid="170" duration="280" />
   <frame tileid="171" duration="280" />
  </animation>
 </tile>
 <tile id="172">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="172" duration="280" />
   <frame tileid="173" duration="280" />
   <frame tileid="174" duration="280" />
   <frame tileid="175" duration="280" />
  </animation>
 </tile>
 <tile id="176">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="176" duration="280" />
   <frame tileid="177" duration="280" />
   <frame tileid="178" duration="280" />
   <frame tileid="179" duration="280" />
  </animation>
 </tile>
 <tile id="180">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="180" duration="280" />
   <frame tileid="181" duration="280" />
   <frame tileid="182" duration="280" />
   <frame tileid="183" duration="280" />
  </animation>
 </tile>
 <tile id="184">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="184" duration="280" />
   <frame tileid="185" duration="280" />
   <frame tileid="186" duration="280" />
   <frame tileid="187" duration="280" />
  </animation>
 </tile>
 <tile id="188">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="188" duration="280" />
   <frame tileid="189" duration="280" />
   <frame tileid="190" duration="280" />
   <frame tileid="191" duration="280" />
  </animation>
 </tile>
 <tile id="192">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="192" duration="280" />
   <frame tileid="193" duration="280" />
   <frame tileid="194" duration="280" />
   <frame tileid="195" duration="280" />
  </animation>
 </tile>
 <tile id="196">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="196" duration="280" />
   <frame tileid="197" duration="280" />
   <frame tileid="198" duration="280" />
   <frame tileid="199" duration="280" />
  </animation>
 </tile>
 <tile id="200">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="200" duration="280" />
   <frame tileid="201" duration="280" />
   <frame tileid="202" duration="280" />
   <frame tileid="203" duration="280" />
  </animation>
 </tile>
 <tile id="204">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="204" duration="280" />
   <frame tileid="205" duration="280" />
   <frame tileid="206" duration="280" />
   <frame tileid="207" duration="280" />
  </animation>
 </tile>
 <tile id="208">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="208" duration="280" />
   <frame tileid="209" duration="280" />
   <frame tileid="210" duration="280" />
   <frame tileid="211" duration="280" />
  </animation>
 </tile>
 <tile id="212">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="212" duration="280" />
   <frame tileid="213" duration="280" />
   <frame tileid="214" duration="280" />
   <frame tileid="215" duration="280" />
  </animation>
 </tile>
 <tile id="216">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="216" duration="280" />
   <frame tileid="217" duration="280" />
   <frame tileid="218" duration="280" />
   <frame tileid="219" duration="280" />
  </animation>
 </tile>
 <tile id="220">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="220" duration="280" />
   <frame tileid="221" duration="280" />
   <frame tileid="222" duration="280" />
   <frame tileid="223" duration="280" />
  </animation>
 </tile>
 <tile id="224">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="224" duration="280" />
   <frame tileid="225" duration="280" />
   <frame tileid="226" duration="280" />
   <frame tileid="227" duration="280" />
  </animation>
 </tile>
 <tile id="228">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="228" duration="280" />
   <frame tileid="229" duration="280" />
   <frame tileid="230" duration="280" />
   <frame tileid="231" duration="280" />
  </animation>
 </tile>
 <tile id="232">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="232" duration="280" />
   <frame tileid="233" duration="280" />
   <frame tileid="234" duration="280" />
   <frame tileid="235" duration="280" />
  </animation>
 </tile>
 <tile id="236">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="236" duration="280" />
   <frame tileid="237" duration="280" />
   <frame tileid="238" duration="280" />
   <frame tileid="239" duration="280" />
  </animation>
 </tile>
 <tile id="240">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="240" duration="280" />
   <frame tileid="241" duration="280" />
   <frame tileid="242" duration="280" />
   <frame tileid="243" duration="280" />
  </animation>
 </tile>
 <tile id="244">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="244" duration="280" />
   <frame tileid="245" duration="280" />
   <frame tileid="246" duration="280" />
   <frame tileid="247" duration="280" />
  </animation>
 </tile>
 <tile id="248">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="248" duration="280" />
   <frame tileid="249" duration="280" />
   <frame tileid="250" duration="280" />
   <frame tileid="251" duration="280" />
  </animation>
 </tile>
 <tile id="252">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="252" duration="280" />
   <frame tileid="253" duration="280" />
   <frame tileid="254" duration="280" />
   <frame tileid="255" duration="280" />
  </animation>
 </tile>
 <tile id="256" probability="0.06">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="256" duration="280" />
   <frame tileid="257" duration="280" />
   <frame tileid="258" duration="280" />
   <frame tileid="259" duration="280" />
  </animation>
 </tile>
 <tile id="260" probability="0.06">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="260" duration="280" />
   <frame tileid="261" duration="280" />
   <frame tileid="262" duration="280" />
   <frame tileid="263" duration="280" />
  </animation>
 </tile>
 <tile id="264" probability="0.06">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="264" duration="280" />
   <frame tileid="265" duration="280" />
   <frame tileid="266" duration="280" />
   <frame tileid="267" duration="280" />
  </animation>
 </tile>
 <tile id="268" probability="0.06">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="268" duration="280" />
   <frame tileid="269" duration="280" />
   <frame tileid="270" duration="280" />
   <frame tileid="271" duration="280" />
  </animation>
 </tile>
 <tile id="272" probability="0.06">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="272" duration="280" />
   <frame tileid="273" duration="280" />
   <frame tileid="274" duration="280" />
   <frame tileid="275" duration="280" />
  </animation>
 </tile>
 <tile id="276" probability="0.06">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="276" duration="280" />
   <frame tileid="277" duration="280" />
   <frame tileid="278" duration="280" />
   <frame tileid="279" duration="280" />
  </animation>
 </tile>
 <tile id="280" probability="0.06">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="280" duration="280" />
   <frame tileid="281" duration="280" />
   <frame tileid="282" duration="280" />
   <frame tileid="283" duration="280" />
  </animation>
 </tile>
 <tile id="284" probability="0.06">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="284" duration="280" />
   <frame tileid="285" duration="280" />
   <frame tileid="286" duration="280" />
   <frame tileid="287" duration="280" />
  </animation>
 </tile>
 <tile id="288" probability="0.06">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="288" duration="280" />
   <frame tileid="289" duration="280" />
   <frame tileid="290" duration="280" />
   <frame tileid="291" duration="280" />
  </animation>
 </tile>
 <tile id="292" probability="0.06">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="292" duration="280" />
   <frame tileid="293" duration="280" />
   <frame tileid="294" duration="280" />
   <frame tileid="295" duration="280" />
  </animation>
 </tile>
 <tile id="296" probability="0.06">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="296" duration="280" />
   <frame tileid="297" duration="280" />
   <frame tileid="298" duration="280" />
   <frame tileid="299" duration="280" />
  </animation>
 </tile>
 <tile id="300" probability="0.06">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="300" duration="280" />
   <frame tileid="301" duration="280" />
   <frame tileid="302" duration="280" />
   <frame tileid="303" duration="280" />
  </animation>
 </tile>
 <tile id="304">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="water" type="corner" tile="-1">
   <wangcolor name="water" color="#106c78" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="4" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="12" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="16" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="24" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="28" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="32" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="36" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="40" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="48" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="52" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="56" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="60" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="64" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="68" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="72" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="76" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="80" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="84" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="88" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="92" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="96" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="100" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="104" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="108" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="112" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="128" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="132" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="136" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="140" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="144" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="148" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="152" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="156" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="160" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="164" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="168" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="172" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="176" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="180" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="184" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="188" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="192" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="196" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="200" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="204" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="208" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="212" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="216" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="220" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="224" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="228" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="232" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="236" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="240" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="244" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="248" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="252" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="256" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="260" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="264" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="268" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="272" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="276" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="280" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="284" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="288" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="292" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="296" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="300" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="304" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="murk" type="corner" tile="-1">
   <wangcolor name="murk" color="#0c4860" tile="-1" probability="1" />
   <wangtile tileid="305" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="306" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="307" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="308" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="309" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="310" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="311" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="312" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="313" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="314" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="315" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="316" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="317" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="318" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="319" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="320" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="321" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="322" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="323" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="324" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="325" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="326" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="327" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="328" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="329" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="330" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="331" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="332" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="333" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="334" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="335" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="336" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="337" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="338" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="339" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="340" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="341" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="342" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="343" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="344" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="345" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="346" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="347" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="348" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="349" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="350" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="351" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="352" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="353" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="354" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="355" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="356" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="357" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="358" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="359" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="360" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="361" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="362" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="363" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="364" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="365" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="366" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="367" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="368" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="369" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
