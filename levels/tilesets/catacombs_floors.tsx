<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="catacombs_floors" tilewidth="16" tileheight="16" tilecount="500" columns="20">
 <image source="catacombs_floors.png" width="320" height="400" />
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
 <tile id="16">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="94">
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
 <tile id="102">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="105">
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
 <tile id="120">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="123">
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
 <tile id="153">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="surface" value="gravel" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="surface" value="bones" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="dust" type="corner" tile="-1">
   <wangcolor name="none" color="#665778" tile="-1" probability="1" />
   <wangcolor name="dust" color="#775c54" tile="-1" probability="1" />
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="81" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="82" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="83" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="84" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="85" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="86" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="87" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="88" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="89" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="90" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="91" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="92" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="93" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="94" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="95" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="96" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="97" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="98" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="99" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="100" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="101" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="102" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="103" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="104" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="105" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="106" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="107" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="108" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="109" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="110" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="111" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="112" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="113" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="114" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="115" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="117" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="118" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="119" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="120" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="121" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="122" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="123" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="124" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="125" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="126" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="127" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="128" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="129" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="130" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="131" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="132" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="133" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="134" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="135" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="136" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="137" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="138" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="139" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="140" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="141" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="142" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="143" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="144" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="145" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="146" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="147" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="148" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="149" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="150" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="151" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="152" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="153" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="154" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="gravel" type="corner" tile="-1">
   <wangcolor name="none" color="#665778" tile="-1" probability="1" />
   <wangcolor name="gravel" color="#8c7a9a" tile="-1" probability="1" />
   <wangtile tileid="155" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="156" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="157" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="158" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="159" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="160" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="161" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="162" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="163" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="164" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="165" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="166" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="167" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="168" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="169" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="170" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="171" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="172" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="173" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="174" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="175" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="176" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="177" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="178" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="179" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="180" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="181" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="182" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="183" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="184" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="185" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="186" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="187" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="188" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="189" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="191" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="192" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="193" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="194" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="195" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="196" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="197" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="198" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="199" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="200" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="201" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="202" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="203" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="204" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="205" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="206" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="207" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="208" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="209" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="210" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="211" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="212" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="213" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="214" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="215" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="216" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="217" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="218" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="219" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="220" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="221" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="222" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="223" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="224" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="225" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="226" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="227" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="228" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="229" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="bones" type="corner" tile="-1">
   <wangcolor name="none" color="#665778" tile="-1" probability="1" />
   <wangcolor name="bones" color="#d0c0a0" tile="-1" probability="1" />
   <wangtile tileid="230" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="231" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="232" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="233" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="234" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="235" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="236" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="237" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="238" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="239" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="240" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="241" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="242" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="243" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="244" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="245" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="246" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="247" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="248" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="249" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="250" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="251" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="252" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="253" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="254" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="255" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="256" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="257" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="258" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="259" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="260" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="261" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="262" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="263" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="264" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="265" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="266" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="267" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="268" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="269" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="270" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="271" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="272" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="273" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="274" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="275" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="276" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="277" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="278" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="279" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="280" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="281" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="282" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="283" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="284" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="285" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="286" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="287" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="288" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="289" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="290" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="291" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="292" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="293" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="294" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="295" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="296" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="297" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="298" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="299" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="300" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="301" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="302" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="303" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="304" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="carpet" type="corner" tile="-1">
   <wangcolor name="none" color="#665778" tile="-1" probability="1" />
   <wangcolor name="carpet" color="#943a42" tile="-1" probability="1" />
   <wangtile tileid="305" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="306" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="307" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="308" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="309" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="310" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="311" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="312" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="313" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="314" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="315" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="316" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="317" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="318" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="319" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="320" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="water" type="corner" tile="-1">
   <wangcolor name="none" color="#665778" tile="-1" probability="1" />
   <wangcolor name="water" color="#3a74c0" tile="-1" probability="1" />
   <wangtile tileid="321" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="322" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="323" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="324" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="325" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="326" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="327" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="328" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="329" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="330" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="331" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="332" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="333" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="334" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="335" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="336" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="337" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="338" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="339" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="340" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="341" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="342" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="343" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="344" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="345" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="346" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="347" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="348" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="349" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="350" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="351" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="352" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="353" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="354" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="355" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="356" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="357" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="358" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="359" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="360" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="361" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="362" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="363" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="364" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="365" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="366" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="367" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="368" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="369" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="370" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="371" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="372" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="373" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="374" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="375" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="376" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="377" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="378" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="379" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="380" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="381" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="382" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="383" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="384" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="385" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="386" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="387" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="388" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="389" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="390" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="391" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="392" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="393" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="boardwalk" type="corner" tile="-1">
   <wangcolor name="none" color="#665778" tile="-1" probability="1" />
   <wangcolor name="boardwalk" color="#c49862" tile="-1" probability="1" />
   <wangtile tileid="394" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="395" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="396" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="397" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="398" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="399" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="400" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="401" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="402" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="403" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="404" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="405" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="406" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="407" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="408" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="409" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="410" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="411" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="412" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="413" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="414" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="415" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="416" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="417" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="418" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="419" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="420" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="421" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="422" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="423" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="424" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="425" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="426" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="427" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="428" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="429" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="430" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="431" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="432" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="433" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="434" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="435" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="436" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="437" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="438" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="439" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="440" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="441" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="442" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="443" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="444" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="445" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="446" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="447" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="448" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="449" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="450" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="451" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="452" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="453" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="454" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
 </wangsets>
</tileset>
