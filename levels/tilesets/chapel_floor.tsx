<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="chapel_floor" tilewidth="16" tileheight="16" tilecount="264" columns="24">
 <image source="chapel_floor.png" width="384" height="176" />
 <tile id="0">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="31" probability="0.08">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="32" probability="0.08">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="33" probability="0.08">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="49" probability="0.08">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="50" probability="0.08">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="51" probability="0.08">
  <properties>
   <property name="surface" value="tile" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="67" probability="0.08">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="68" probability="0.08">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="69" probability="0.08">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="85" probability="0.08">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="86" probability="0.08">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="87" probability="0.08">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="153" probability="0.5">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="154" probability="0.5">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="155" probability="0.5">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="156" probability="0.5">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="157" probability="0.5">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="158" probability="0.5">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="224" probability="0.5">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="225" probability="0.5">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="226" probability="0.5">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="227" probability="0.5">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="228" probability="0.5">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="229" probability="0.5">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="flagstones" type="corner" tile="-1">
   <wangcolor name="flagstones" color="#586c76" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="10" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="11" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="chequer" type="corner" tile="-1">
   <wangcolor name="chequer" color="#708484" tile="-1" probability="1" />
   <wangtile tileid="16" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="17" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="18" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="20" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="21" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="22" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="23" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="25" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="26" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="27" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="28" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="29" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="dais" type="corner" tile="-1">
   <wangcolor name="dais" color="#8aaaa6" tile="-1" probability="1" />
   <wangtile tileid="34" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="35" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="36" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="37" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="38" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="41" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="42" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="43" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="46" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="47" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="49" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="50" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="51" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="carpet" type="corner" tile="-1">
   <wangcolor name="carpet" color="#7a2c40" tile="-1" probability="1" />
   <wangtile tileid="52" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="53" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="54" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="55" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="56" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="57" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="59" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="60" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="61" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="62" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="63" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="65" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="67" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="68" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="planks" type="corner" tile="-1">
   <wangcolor name="planks" color="#82655a" tile="-1" probability="1" />
   <wangtile tileid="70" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="71" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="72" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="73" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="74" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="75" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="77" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="78" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="79" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="80" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="82" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="83" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="84" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="85" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="86" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="silt" type="corner" tile="-1">
   <wangcolor name="silt" color="#706e5e" tile="-1" probability="1" />
   <wangtile tileid="88" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="89" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="90" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="91" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="92" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="93" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="94" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="95" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="96" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="97" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="98" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="99" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="100" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="101" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="102" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="103" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="104" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="105" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="106" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="107" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="108" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="109" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="110" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="111" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="112" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="113" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="114" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="115" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="117" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="120" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="121" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="122" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="123" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="124" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="125" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="126" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="127" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="128" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="129" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="130" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="131" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="132" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="133" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="134" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="135" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="136" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="137" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="138" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="139" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="140" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="141" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="142" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="143" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="144" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="145" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="146" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="147" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="148" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="149" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="150" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="151" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="152" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="153" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="154" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="155" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="156" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="157" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="moss" type="corner" tile="-1">
   <wangcolor name="moss" color="#3e745e" tile="-1" probability="1" />
   <wangtile tileid="159" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="160" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="161" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="162" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="163" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="164" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="165" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="166" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="167" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="168" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="169" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="170" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="171" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="172" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="173" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="174" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="175" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="176" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="177" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="178" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="179" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="180" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="181" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="182" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="183" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="184" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="185" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="186" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="187" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="188" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="189" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="191" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="192" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="193" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="194" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="195" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="196" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="197" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="198" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="199" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="200" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="201" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="202" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="203" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="204" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="205" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="206" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="207" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="208" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="209" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="210" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="211" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="212" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="213" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="214" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="215" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="216" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="217" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="218" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="219" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="220" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="221" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="222" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="223" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="224" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="225" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="226" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="227" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="228" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="229" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
