position: 9
title: {en: Geography, zh: 地理}
topics:
  - slug: map-scale
    title:
      en: How far is it really?
      zh: 图上一厘米，实地有多远？
    summary:
      en: Turn centimetres on a map into real distances, and see why areas behave differently.
      zh: 把图上的厘米换成实地距离，再看看面积为什么不能照搬。
    basic:
      difficulty: 1
      variables:
        - k = one of 20, 25, 40, 50, 200, 250
        - length = 4..16 step 2
        - km = length * k / 100
        - require whole(km)
        - require km != 1
      text:
        en: A map has a scale of **1:<<k>>,000**, so 1 cm on it stands for <<k>>,000 cm on the ground. A trail measures **<<length>> cm** on the map. How many kilometres long is the real trail?
        zh: 一幅地图的比例尺是 **1:<<k * 1000>>**，即图上 1 厘米代表实地 <<k * 1000>> 厘米。一条步道在图上长 **<<length>> 厘米**，实际长多少千米？
      answer: <<km>>
      unit: {en: km, zh: 千米}
      steps:
        - ask:
            en: How many centimetres are there in a kilometre?
            zh: 1 千米是多少厘米？
          answer: 100000
          hint:
            en: There are 100 cm in a metre, and 1,000 m in a kilometre.
            zh: 1 米是 100 厘米，1 千米是 1000 米。
          text:
            en: A kilometre is \(100 \times 1000 = 100000\) cm.
            zh: 1 千米是 \(100 \times 1000 = 100000\) 厘米。
        - ask:
            en: How many kilometres on the ground does 1 cm on the map stand for?
            zh: 图上 1 厘米代表实地多少千米？
          answer: <<k / 100>>
          unit: {en: km, zh: 千米}
          hint:
            en: Divide the scale's big number by the centimetres in a kilometre.
            zh: 用比例尺后面的数，除以每千米的厘米数。
          text:
            en: Each centimetre stands for \(<<k * 1000>> \div 100000 = <<k / 100>>\) km.
            zh: 图上每厘米代表 \(<<k * 1000>> \div 100000 = <<k / 100>>\) 千米。
        - ask:
            en: So how many kilometres long is the real trail?
            zh: 那么这条步道实际长多少千米？
          hint:
            en: Every centimetre of the trail stands for that same distance.
            zh: 步道在图上的每一厘米，都代表这么长的距离。
          text:
            en: The trail is \(<<length>> \times <<k / 100>> = <<km>>\) km long.
            zh: 步道长 \(<<length>> \times <<k / 100>> = <<km>>\) 千米。
      hints:
        - en: First turn the scale into something you can picture, such as kilometres for each centimetre.
          zh: 先把比例尺换成好想象的说法，比如每厘米代表多少千米。
        - en: Multiply the map length by the scale. Then change centimetres to metres, and metres to kilometres.
          zh: 先算出实地有多少厘米，再把厘米换成米，把米换成千米。
      explanations:
        - en: A scale says how many times the world was shrunk to fit the paper. Multiplying undoes the shrinking, but leaves you in the unit you measured with.
          zh: 比例尺说的是实地被缩小了多少倍才画到纸上。乘回去就能还原，不过单位仍是测量时用的那个。
        - en: A 1:100 model of a ship is 70 cm long. The real ship is 100 times as long, which is 7,000 cm, or 70 m. A map is a flat model of the land.
          zh: 一艘 1:100 的船模长 70 厘米，真船就是它的 100 倍，即 7000 厘米，合 70 米。地图就是大地的平面模型。
      mistakes:
        - answer: <<km * 10>>
          feedback:
            en: Check the change of units. A kilometre is 100,000 cm, and you seem to have divided by too little.
            zh: 检查一下单位换算。1 千米是 100000 厘米，你好像少除了一个零。
        - answer: <<km * 100>>
          feedback:
            en: That reads the scale as metres for each centimetre. Both sides of a scale are in the same unit.
            zh: 这是把比例尺后面的数当成了米。比例尺前后的单位是相同的。
      evidence:
        en: A map's scale is the ratio of map length to ground length in the same unit. A kilometre is 100,000 cm.
        zh: 比例尺是图上距离与实地距离在同一单位下的比。1 千米等于 100000 厘米。
    advanced:
      difficulty: 3
      variables:
        - a = one of 2, 5
        - k = 2..5
        - real = a * k
        - require real <= 10
        - paper = 3..9
        - area = paper * k^2
        - require paper * real^2 <= 300 or real == 10
        - require area != real^2
        - require real^2 != paper * k
      text:
        en: On a road map, 1 cm stands for **<<real>> km**, and a lake covers **<<paper>> cm²** of the paper. On a more detailed map, 1 cm stands for **<<a>> km**. How many square centimetres does the lake cover on that map?
        zh: 一幅公路图上，1 厘米代表 **<<real>> 千米**，某个湖在图上占 **<<paper>> 平方厘米**。另一幅更详细的地图上，1 厘米代表 **<<a>> 千米**。这个湖在那幅图上占多少平方厘米？
      answer: <<area>>
      unit: {en: cm², zh: 平方厘米}
      steps:
        - ask:
            en: How many square kilometres does 1 cm² of the road map stand for?
            zh: 公路图上的 1 平方厘米代表实地多少平方千米？
          answer: <<real^2>>
          unit: {en: km², zh: 平方千米}
          hint:
            en: Picture a square 1 cm wide and 1 cm tall. How wide and tall is it on the ground?
            zh: 想象图上边长 1 厘米的正方形。它在实地的长和宽各是多少？
          text:
            en: It stands for \(<<real>> \times <<real>> = <<real^2>>\) km².
            zh: 它代表 \(<<real>> \times <<real>> = <<real^2>>\) 平方千米。
        - ask:
            en: What is the lake's real area, in square kilometres?
            zh: 湖的实际面积是多少平方千米？
          answer: <<paper * real^2>>
          unit: {en: km², zh: 平方千米}
          hint:
            en: Multiply the area on the paper by what each square centimetre stands for.
            zh: 用图上面积乘每平方厘米代表的实地面积。
          text:
            en: The lake covers \(<<paper>> \times <<real^2>> = <<paper * real^2>>\) km².
            zh: 湖的面积是 \(<<paper>> \times <<real^2>> = <<paper * real^2>>\) 平方千米。
        - ask:
            en: How many square kilometres does 1 cm² of the detailed map stand for?
            zh: 详图上的 1 平方厘米代表多少平方千米？
          answer: <<a^2>>
          unit: {en: km², zh: 平方千米}
          hint:
            en: Use the same little square, with the new scale.
            zh: 还是那个小正方形，换用新的比例尺。
          text:
            en: On the detailed map it stands for \(<<a>> \times <<a>> = <<a^2>>\) km².
            zh: 在详图上，它代表 \(<<a>> \times <<a>> = <<a^2>>\) 平方千米。
        - ask:
            en: So how many square centimetres does the lake cover on the detailed map?
            zh: 那么湖在详图上占多少平方厘米？
          hint:
            en: How many of those squares does it take to cover the real lake?
            zh: 要多少个这样的小方格，才能盖住整个湖？
          text:
            en: It covers \(<<paper * real^2>> \div <<a^2>> = <<area>>\) cm². Lengths grew by a factor of <<k>>, but areas by <<k^2>>.
            zh: 它占 \(<<paper * real^2>> \div <<a^2>> = <<area>>\) 平方厘米。长度变成 <<k>> 倍，面积却变成 <<k^2>> 倍。
      hints:
        - en: The lake is drawn longer on the detailed map. What happens to its width?
          zh: 在详图上，湖画得更长了。那它的宽呢？
        - en: Find the lake's real area first. Then shrink it onto the detailed map.
          zh: 先求湖的实际面积，再把它缩到详图上。
      explanations:
        - en: A scale applies to lengths. An area is a length times a width, so the scale acts on it once in each direction.
          zh: 比例尺管的是长度。面积是长乘宽，所以比例尺在长和宽上各起一次作用。
        - en: Zoom in on a photo until everything is 10 times as wide. It is 10 times as tall too, so each pixel now fills the space of 100.
          zh: 把照片放大到 10 倍宽，高也成了 10 倍，于是原来的一个像素占了 100 个像素的地方。
      mistakes:
        - answer: <<paper * k>>
          feedback:
            en: That stretches the lake in a single direction. It is drawn wider as well as longer.
            zh: 这只把湖朝一个方向拉长了。它不但变长，也变宽了。
        - answer: <<paper>>
          feedback:
            en: The real lake is unchanged, but each centimetre now stands for less ground, so the drawing must grow.
            zh: 真实的湖没有变，但每厘米代表的距离短了，画出来的湖就得变大。
      evidence:
        en: When all lengths are multiplied by a factor, areas are multiplied by its square.
        zh: 所有长度按同一倍数缩放时，面积按这个倍数的平方缩放。

  - slug: time-zones
    title:
      en: Land before you take off
      zh: 还没起飞就落地？
    summary:
      en: See why clocks differ around the world, and find how long a flight really takes.
      zh: 各地的钟为什么不一样？算算一趟航班到底飞了多久。
    basic:
      difficulty: 1
      variables:
        - east = 30..120 step 15
        - west = 15..105 step 15
        - require east > west
        - gap = east + west
        - require gap < 180
        - hours = gap / 15
      text:
        en: The Earth turns 360° in 24 hours, so noon sweeps from east to west. One ship is at longitude **<<east>>° east** and another at **<<west>>° west**. How many hours after the first ship's noon does the second have its noon?
        zh: 地球每 24 小时自转 360°，正午自东向西依次到来。一艘船在**东经 <<east>>°**，另一艘在**西经 <<west>>°**。第一艘船到了正午之后，再过几小时，第二艘船才到正午？
      answer: <<hours>>
      unit: {en: hours, zh: 小时}
      steps:
        - ask:
            en: How many degrees does the Earth turn in an hour?
            zh: 地球每小时转多少度？
          answer: 15
          unit: {en: degrees, zh: 度}
          hint:
            en: Share a full turn among the hours of a day.
            zh: 把一整圈的度数平均分给一天的每个小时。
          text:
            en: Each hour, the Earth turns \(360 \div 24 = 15\) degrees.
            zh: 地球每小时转 \(360 \div 24 = 15\) 度。
        - ask:
            en: How many degrees of longitude lie between the ships?
            zh: 两艘船的经度相差多少度？
          answer: <<gap>>
          unit: {en: degrees, zh: 度}
          hint:
            en: They are on opposite sides of the 0° line. Go from the first ship to that line, then on to the second.
            zh: 它们分别在 0° 经线的两侧。先从第一艘船走到这条线，再接着走到第二艘船。
          text:
            en: They are \(<<east>> + <<west>> = <<gap>>\) degrees apart.
            zh: 两船相差 \(<<east>> + <<west>> = <<gap>>\) 度。
        - ask:
            en: So how many hours apart are their noons?
            zh: 那么两船的正午相隔几小时？
          hint:
            en: How long does the Earth take to turn through that angle?
            zh: 地球转过这个角度要多久？
          text:
            en: Their noons are \(<<gap>> \div 15 = <<hours>>\) hours apart.
            zh: 两船的正午相隔 \(<<gap>> \div 15 = <<hours>>\) 小时。
      hints:
        - en: Longitude is counted in both directions from the 0° line, like a number line.
          zh: 经度从 0° 经线向东、西两边计数，就像一条数轴。
        - en: Find the whole angle between the ships, and divide by the angle that the Earth turns each hour.
          zh: 求出两船之间的经度差，再除以地球每小时转过的度数。
      explanations:
        - en: Noon comes when your side of the Earth faces the Sun. A place further west has to wait for the Earth to turn it into that position.
          zh: 你所在的地方正对太阳时，就是正午。更靠西的地方，得等地球再转一会儿才轮得到。
        - en: Picture friends on a merry-go-round, passing a lamp in turn. The further round someone sits from you, the longer after you they pass it.
          zh: 想象朋友们坐在旋转木马上，依次经过一盏灯。谁在你后面越远，谁就越晚经过那盏灯。
      mistakes:
        - answer: <<(east - west) / 15>>
          feedback:
            en: That subtracts the longitudes, which works only when both are on the same side of the 0° line.
            zh: 这是把经度相减了。只有同在 0° 经线一侧时才能相减。
        - answer: <<east / 15>>
          feedback:
            en: That takes noon only as far as the 0° line. The second ship is further west still.
            zh: 这只算到了 0° 经线。第二艘船还在更西边。
      evidence:
        en: Local solar time changes by an hour for every 15° of longitude, and is earlier in the day to the west.
        zh: 经度每差 15°，地方时相差一小时，东边的正午先到。
    advanced:
      difficulty: 3
      variables:
        - ahead = 8..9
        - behind = 5..8
        - hours = 10..14
        - require 17 <= hours + behind <= 19
        - leave = 17..22
        - land = leave + hours - ahead - behind
        - require land < leave and leave > ahead + behind
        - require ahead + behind != 24 + land - leave
        - require leave - ahead - behind != leave - land
      text:
        en: World clocks are set against a standard time, UTC. A plane leaves a city **<<ahead>> hours ahead** of UTC at **<<leave>>:00** on Friday. It lands in a city **<<behind>> hours behind** UTC at **<<land>>:00** on the **same Friday**. Both times are local. How many hours was the flight?
        zh: 各地的时间都以世界时（UTC）为基准。一架飞机于周五 **<<leave>>:00** 起飞，出发地的钟比 UTC **快 <<ahead>> 小时**；它在**同一个周五**的 **<<land>>:00** 降落，目的地的钟比 UTC **慢 <<behind>> 小时**。起降时刻都是当地时间。它飞了几小时？
      answer: <<hours>>
      unit: {en: hours, zh: 小时}
      steps:
        - ask:
            en: By how many hours do the clocks of the cities differ?
            zh: 两座城市的钟相差几小时？
          answer: <<ahead + behind>>
          unit: {en: hours, zh: 小时}
          hint:
            en: They lie on opposite sides of UTC, so cross both gaps.
            zh: 一个比 UTC 快，一个比 UTC 慢，两段差距都要算上。
          text:
            en: The clocks differ by \(<<ahead>> + <<behind>> = <<ahead + behind>>\) hours.
            zh: 两地的钟相差 \(<<ahead>> + <<behind>> = <<ahead + behind>>\) 小时。
        - ask:
            en: At take-off, what hour do the clocks at the destination show? Give just the hour.
            zh: 起飞那一刻，目的地的钟是几点？只写钟点数。
          answer: <<leave - ahead - behind>>
          hint:
            en: The destination's clocks are behind, so count back from the take-off time.
            zh: 目的地的钟更慢，所以要从起飞时刻往回数。
          text:
            en: At take-off, the hour at the destination is \(<<leave>> - <<ahead + behind>> = <<leave - ahead - behind>>\), on Friday morning.
            zh: 起飞时，目的地是周五的 \(<<leave>> - <<ahead + behind>> = <<leave - ahead - behind>>\) 点。
        - ask:
            en: So how many hours was the flight?
            zh: 那么飞机飞了几小时？
          hint:
            en: You now have take-off and landing on the same clock. Subtract.
            zh: 现在起飞和降落都用同一个钟表示了，相减即可。
          text:
            en: The flight took \(<<land>> - <<leave - ahead - behind>> = <<hours>>\) hours.
            zh: 飞机飞了 \(<<land>> - <<leave - ahead - behind>> = <<hours>>\) 小时。
      hints:
        - en: The times were read from different clocks, so you can't subtract them yet.
          zh: 两个时刻是从不同的钟上读的，还不能直接相减。
        - en: Work out what the destination's clocks showed at the moment of take-off.
          zh: 算算起飞那一刻，目的地的钟显示几点。
      explanations:
        - en: The same moment has different names in different time zones. To measure how long something lasts, read its start and end from the same clock.
          zh: 同一个瞬间，在不同时区有不同的钟点。要算一件事持续多久，开始和结束必须看同一个钟。
        - en: Imagine phoning a friend at the destination as you take off. They look at their watch, and look again when you land. Their watch never jumped, so it times the flight truly.
          zh: 想象起飞时你给目的地的朋友打了个电话。朋友看一眼表，等你落地再看一眼。这块表从没调过，量出的就是真正的飞行时间。
      mistakes:
        - answer: <<24 + land - leave>>
          feedback:
            en: That treats both times as coming from the same clock, with the landing a day later. The cities keep different times.
            zh: 这是把两个时刻当成同一个钟上的，又把降落算到了第二天。可两座城市的钟并不一样。
        - answer: <<leave - land>>
          feedback:
            en: That is how far the clock seems to go back. The change of time zone is hiding the time spent in the air.
            zh: 这是钟面上看起来倒退的时间。时差把真正的飞行时间掩盖了。
      evidence:
        en: Elapsed time is the difference between readings in the same time zone. Local time is UTC plus the zone's offset.
        zh: 经过的时间是同一时区里两个时刻之差。当地时间等于世界时加上该时区的偏移量。

  - slug: mountain-weather
    title:
      en: Why is the summit so cold?
      zh: 山顶为什么这么冷？
    summary:
      en: Predict the temperature up a mountain, and explain the warm wind on its far side.
      zh: 推算山上的气温，弄懂山背后的热风从哪里来。
    basic:
      difficulty: 1
      variables:
        - base = 400..1200 step 200
        - climb = 1500..3000 step 500
        - warm = 20..30
        - drop = climb * 6 / 1000
        - top = warm - drop
        - require warm > (base + climb) * 6 / 1000
        - require top != drop and top != climb / 1000 and top != 6
        - require drop != warm - (base + climb) * 6 / 1000
      text:
        en: Suppose that the air cools by **6°C for every 1,000 m** you climb. A village **<<base>> m** above sea level is at **<<warm>>°C**. What is the temperature on a nearby summit, **<<base + climb>> m** above sea level?
        zh: 假设海拔**每升高 1000 米，气温下降 6°C**。山下的村庄海拔 **<<base>> 米**，气温 **<<warm>>°C**。旁边的山顶海拔 **<<base + climb>> 米**，那里的气温是多少？
      answer: <<top>>
      unit: °C
      steps:
        - ask:
            en: How many metres is the summit above the village?
            zh: 山顶比村庄高多少米？
          answer: <<climb>>
          unit: {en: m, zh: 米}
          hint:
            en: Both heights are measured from sea level, but you start at the village.
            zh: 两个海拔都从海平面算起，而你是从村庄出发的。
          text:
            en: The climb is \(<<base + climb>> - <<base>> = <<climb>>\) m.
            zh: 高差是 \(<<base + climb>> - <<base>> = <<climb>>\) 米。
        - ask:
            en: By how many degrees does the air cool over that climb?
            zh: 爬升这么高，气温下降多少度？
          answer: <<drop>>
          unit: °C
          hint:
            en: Change the climb to kilometres. Each kilometre costs 6 degrees.
            zh: 把高差换成千米，每千米降 6 度。
          text:
            en: It cools by \(<<climb / 1000>> \times 6 = <<drop>>\) degrees.
            zh: 气温下降 \(<<climb / 1000>> \times 6 = <<drop>>\) 度。
        - ask:
            en: So what is the temperature on the summit?
            zh: 那么山顶的气温是多少？
          hint:
            en: Take the cooling away from the village's temperature.
            zh: 用村庄的气温减去下降的度数。
          text:
            en: The summit is at \(<<warm>> - <<drop>> = <<top>>\) °C.
            zh: 山顶的气温是 \(<<warm>> - <<drop>> = <<top>>\) °C。
      hints:
        - en: What matters is how far you climb from the place whose temperature you know.
          zh: 关键是从已知气温的地方算起，又升高了多少。
        - en: Find the height difference, turn it into degrees of cooling, and subtract.
          zh: 先求高差，换算成降温的度数，再减掉。
      explanations:
        - en: Air is warmed mostly by the ground. As it rises it expands and cools, so high places are colder even though they are a little nearer the Sun.
          zh: 空气的热量主要来自地面。空气上升时会膨胀变冷，所以高处虽然离太阳稍近，却更冷。
        - en: Think of a staircase where each step up is a little colder. If you start part of the way up, only the steps still above you make you colder.
          zh: 想象一段楼梯，每上一级就冷一点。如果你从半中间出发，只有上面剩下的台阶才会让你更冷。
      mistakes:
        - answer: <<warm - (base + climb) * 6 / 1000>>
          feedback:
            en: That climbs all the way from sea level. The village is already part of the way up.
            zh: 这是从海平面开始算的。村庄本身已经有一定的海拔了。
        - answer: <<warm + drop>>
          feedback:
            en: That makes the summit warmer than the village. The air cools as you climb.
            zh: 这样山顶反而比村庄暖和了。越往上，气温越低。
      evidence:
        en: In the lower atmosphere, temperature falls by about 6 to 6.5°C per kilometre on average.
        zh: 在对流层中，海拔每升高一千米，气温平均下降约 6 至 6.5°C。
    advanced:
      difficulty: 3
      variables:
        - start = 16..26 step 2
        - cloud = one of 500, 1000
        - wet = 1000..2500 step 500
        - peak = cloud + wet
        - low = start - cloud / 100
        - top = low - wet * 6 / 1000
        - require top > 1
        - end = top + peak / 100
      text:
        en: Sea air at **<<start>>°C** blows from sea level over a **<<peak>> m** ridge. Per 1,000 m of climb, it cools **10°C** while clear, but only **6°C** once cloud forms at **<<cloud>> m**. The cloud falls as rain, and the clear air sinks down the far side, warming **10°C** per 1,000 m. How warm is it back at sea level?
        zh: '**<<start>>°C** 的海风从海平面出发，翻越一道 **<<peak>> 米**高的山岭。每上升 1000 米，成云前降温 **10°C**；在 **<<cloud>> 米**处成云后，只降温 **6°C**。云化成雨落下后，空气沿另一侧山坡下沉，每下降 1000 米升温 **10°C**。回到海平面时，它的温度是多少？'
      answer: <<end>>
      unit: °C
      steps:
        - ask:
            en: What is the air's temperature where the cloud begins?
            zh: 开始成云时，空气的温度是多少？
          answer: <<low>>
          unit: °C
          hint:
            en: While the air is clear, it loses a degree every 100 m.
            zh: 成云之前，每上升 100 米降 1 度。
          text:
            en: At the base of the cloud it is \(<<start>> - <<cloud / 100>> = <<low>>\) °C.
            zh: 到云底时，温度是 \(<<start>> - <<cloud / 100>> = <<low>>\) °C。
        - ask:
            en: What is its temperature at the top of the ridge?
            zh: 到达山顶时，温度是多少？
          answer: <<top>>
          unit: °C
          hint:
            en: Use the slower cooling, and only for the part of the climb inside the cloud.
            zh: 只对云中的那段爬升，用较慢的降温速度来算。
          text:
            en: It climbs another <<wet>> m in cloud, reaching \(<<low>> - <<wet / 1000>> \times 6 = <<top>>\) °C.
            zh: 它在云中又上升 <<wet>> 米，温度降到 \(<<low>> - <<wet / 1000>> \times 6 = <<top>>\) °C。
        - ask:
            en: So how warm is it back at sea level?
            zh: 那么回到海平面时，温度是多少？
          hint:
            en: It is clear all the way down, so it gains a degree every 100 m.
            zh: 下山时一路无云，每下降 100 米升 1 度。
          text:
            en: It ends at \(<<top>> + <<peak / 100>> = <<end>>\) °C, warmer than it began. This is a foehn wind.
            zh: 最后是 \(<<top>> + <<peak / 100>> = <<end>>\) °C，比出发时还热。这就是焚风。
      hints:
        - en: Does the air warm on the way down at the same rate as it cooled on the way up?
          zh: 空气下山时升温的快慢，和上山时降温的快慢一样吗？
        - en: Split the trip into a clear climb, a cloudy climb and a clear descent.
          zh: 把全程分成无云上升、云中上升和无云下沉几段来算。
      explanations:
        - en: Water vapour releases heat as it turns into cloud, which slows the cooling. The water falls as rain, but the heat stays in the air.
          zh: 水汽凝结成云时会放热，使降温变慢。水变成雨落掉了，热量却留在了空气里。
        - en: Imagine paying a discounted fare to go up, then getting a refund at the full fare for coming down. You end where you started, but richer.
          zh: 好比上山时买的是打折票，下山时却按全价退钱。你回到了原来的高度，手里的钱却变多了。
      mistakes:
        - answer: <<start>>
          feedback:
            en: The same height needn't mean the same temperature. The air cooled slowly in the cloud, but warms quickly all the way down.
            zh: 高度相同，温度未必相同。空气在云中降温慢，下山时却一路快速升温。
        - answer: <<start + peak * 4 / 1000>>
          feedback:
            en: That uses the slower cooling for the whole climb. It applies only inside the cloud.
            zh: 这是整段爬升都按较慢的速度降温了。只有在云中才是这样。
      evidence:
        en: Unsaturated air changes by about 10°C per kilometre as it rises or sinks. Saturated air cools more slowly because condensation releases heat.
        zh: 未饱和空气每升降一千米，温度约变化 10°C。饱和空气因水汽凝结放热，降温较慢。

  - slug: globe-distances
    title:
      en: The shortest way round the world
      zh: 地球上的捷径
    summary:
      en: Measure the globe in degrees, and see why planes fly over the Arctic.
      zh: 用经纬度丈量地球，看看飞机为什么要飞越北极。
    basic:
      difficulty: 2
      variables:
        - north = 15..55 step 5
        - south = 5..35 step 5
        - require north > south
        - gap = north + south
        - require whole(gap / 10)
        - km = gap * 111
        - require km != 9990
      text:
        en: Latitude counts degrees north or south of the equator. Take the distance from the equator to a pole, 90°, as **9,990 km**. A seabird flies due south from **<<north>>° north** to **<<south>>° south**. How many kilometres does it fly?
        zh: 纬度表示一个地方在赤道以北或以南多少度。从赤道到极点是 90°，距离按 **9990 千米**计算。一只海鸟从**北纬 <<north>>°** 向正南飞到**南纬 <<south>>°**，飞了多少千米？
      answer: <<km>>
      unit: {en: km, zh: 千米}
      steps:
        - ask:
            en: How many kilometres is each degree of latitude?
            zh: 纬度每差一度，相距多少千米？
          answer: 111
          unit: {en: km, zh: 千米}
          hint:
            en: Share the distance from equator to pole equally among its degrees.
            zh: 用赤道到极点的距离除以相应的度数。
          text:
            en: Each degree is \(9990 \div 90 = 111\) km.
            zh: 每度是 \(9990 \div 90 = 111\) 千米。
        - ask:
            en: How many degrees of latitude does the bird cross?
            zh: 海鸟一共飞过多少度？
          answer: <<gap>>
          unit: {en: degrees, zh: 度}
          hint:
            en: It flies to the equator first, and then keeps going.
            zh: 它先飞到赤道，然后还要继续往南飞。
          text:
            en: It crosses \(<<north>> + <<south>> = <<gap>>\) degrees.
            zh: 它飞过 \(<<north>> + <<south>> = <<gap>>\) 度。
        - ask:
            en: So how many kilometres does it fly?
            zh: 那么它飞了多少千米？
          hint:
            en: Multiply the degrees by the length of each.
            zh: 用度数乘每度的长度。
          text:
            en: It flies \(<<gap>> \times 111 = <<km>>\) km.
            zh: 它飞了 \(<<gap>> \times 111 = <<km>>\) 千米。
      hints:
        - en: Sketch the equator, with the start above it and the finish below.
          zh: 画一条赤道，把起点标在上方，终点标在下方。
        - en: Find the length of a degree, then count the degrees on both sides of the equator.
          zh: 先求每度有多长，再把赤道两侧的度数都算上。
      explanations:
        - en: Lines of latitude are spaced almost evenly from the equator to the poles. So on a north–south trip, degrees work like the marks on a ruler.
          zh: 从赤道到两极，纬线的间隔几乎相等。所以沿南北方向走，纬度就像尺子上的刻度。
        - en: It is like a thermometer. Falling from 7 above zero to 2 below is a fall of 9, because you pass zero on the way. The equator is latitude's zero.
          zh: 这就像温度计：从零上 7 度降到零下 2 度，一共降了 9 度，因为中间经过了零。赤道就是纬度的零点。
      mistakes:
        - answer: <<(north - south) * 111>>
          feedback:
            en: That subtracts the latitudes, as if both were north of the equator. The bird crosses it.
            zh: 这是把纬度相减，当成两地都在北半球了。海鸟飞过了赤道。
        - answer: <<north * 111>>
          feedback:
            en: That gets the bird only as far as the equator.
            zh: 这样海鸟才刚飞到赤道。
      evidence:
        en: A degree of latitude is about 111 km along any meridian.
        zh: 在任何一条经线上，纬度每差一度，距离约为 111 千米。
    advanced:
      difficulty: 4
      text:
        en: Two airfields both lie at **60° north**, on exactly **opposite sides** of the North Pole. Take the Earth as a sphere **40,000 km** around. The circle of latitude at 60° is **half** as long as the equator. Which route between them is shortest?
        zh: 两座机场都在**北纬 60°**，隔着北极点**正好相对**。把地球看作周长 **40000 千米**的球，60° 纬线圈的长度是赤道的**一半**。两座机场之间，哪条航线最短？
      kind: choice
      options:
        - en: Due north, then straight on over the pole
          zh: 向正北飞，越过极点后继续直飞
        - en: Due east all the way
          zh: 一直向正东飞
        - en: South to the equator, along it, then back up
          zh: 先南下到赤道，沿赤道飞，再北上
        - en: The polar and eastward routes tie
          zh: 越过极点和向东飞一样近
      answer: A
      steps:
        - ask:
            en: How many kilometres is the trip along the circle of latitude?
            zh: 沿纬线圈飞，要飞多少千米？
          answer: 10000
          unit: {en: km, zh: 千米}
          hint:
            en: Find the length of that whole circle. Opposite sides are half of it apart.
            zh: 先求整个纬线圈的长度。两地正好相对，所以要飞半圈。
          text:
            en: The circle is 20,000 km long, so half of it is \(20000 \div 2 = 10000\) km.
            zh: 纬线圈长 20000 千米，半圈是 \(20000 \div 2 = 10000\) 千米。
        - ask:
            en: The pole is at 90°. How many degrees does a plane cross going up to it and down the other side?
            zh: 极点在北纬 90°。飞到极点再从另一侧飞下来，一共飞过多少度？
          answer: 60
          unit: {en: degrees, zh: 度}
          hint:
            en: Find the gap from an airfield to the pole, and double it.
            zh: 先求机场到极点的纬度差，再乘二。
          text:
            en: It crosses \(2 \times (90 - 60) = 60\) degrees.
            zh: 一共飞过 \(2 \times (90 - 60) = 60\) 度。
        - ask:
            en: A full circle round the Earth is 360°. About how many kilometres is that trip?
            zh: 绕地球一整圈是 360°。这段航程大约是多少千米？
          answer: 6667
          unit: {en: km, zh: 千米}
          tolerance: 70
          hint:
            en: What fraction of a full circle is it? Take that fraction of 40,000 km.
            zh: 它占一整圈的几分之几？再用 40000 千米乘这个分数。
          text:
            en: It is a sixth of the way round the Earth, about 6,667 km.
            zh: 这是绕地球一圈的六分之一，约 6667 千米。
        - ask:
            en: So which option is the shortest route?
            zh: 那么最短的航线是哪个选项？
          hint:
            en: Compare the distances that you found. Could a longer detour beat either?
            zh: 比较算出的两个距离。绕得更远的走法可能更短吗？
          text:
            en: The answer is A. Over the pole is about 6,667 km, against 10,000 km due east. Going by the equator is longer still.
            zh: 答案是 A。越过极点约 6667 千米，向正东飞要 10000 千米，绕道赤道就更远了。
      hints:
        - en: Picture a globe seen from above, rather than a flat wall map.
          zh: 别想墙上的平面地图，想象从正上方俯看地球仪。
        - en: Work out each route as a fraction of the circle that it follows.
          zh: 看看每条航线沿着哪个圆飞，各占那个圆的几分之几。
      explanations:
        - en: Flat maps stretch the far north, so a line that looks straight on them can be a curve on the globe. Measure on the globe itself.
          zh: 平面地图把高纬度地区拉宽了，图上看着笔直的线，在地球上可能是弯的。距离要在球面上量。
        - en: Stick two pins in an orange and pull a thread tight between them. The thread finds the shortest way, and it needn't follow any line drawn on the peel.
          zh: 在橙子上插两根针，把一根线在中间拉紧。线自己会找到最短的路，而它未必沿着果皮上画的线走。
      mistakes:
        - answer: B
          feedback:
            en: That looks straight on a wall map, but on a globe it keeps turning. Work out its length and compare.
            zh: 这条线在平面地图上是直的，在地球上却一直在转弯。算出它的长度再比一比。
        - answer: D
          feedback:
            en: The same start and finish don't make the lengths equal. Work out each distance.
            zh: 起点和终点相同，路程未必相同。分别算一算。
      evidence:
        en: The shortest path on a sphere follows a great circle. The equator is the only circle of latitude that is a great circle.
        zh: 球面上的最短路径是大圆的一段。纬线圈中只有赤道是大圆。

  - slug: contour-lines
    title:
      en: See hills on a flat map
      zh: 从平面地图看出高山
    summary:
      en: Read heights from contour lines, and spot the steepest climb before you set out.
      zh: 用等高线读出海拔，出发前就找出最陡的那段路。
    basic:
      difficulty: 2
      variables:
        - interval = one of 10, 20, 25, 50
        - low = 200..800 step 100
        - high = low + 5 * interval
        - above = 2..4
        - height = high + above * interval
      text:
        en: A contour line joins points of equal height, and neighbouring lines differ by a fixed amount. Walking steadily uphill, you cross the **<<low>> m** line, then **4 unlabelled lines**, then the **<<high>> m** line. A hut stands **<<above>> lines** higher still. How high is the hut, in metres?
        zh: 等高线把海拔相同的点连在一起，相邻两条线的高差都相等。你一路上坡，先经过 **<<low>> 米**等高线，再经过 **4 条没标数字的线**，然后到达 **<<high>> 米**等高线。再往上数 **<<above>> 条线**，线上有座小屋。小屋的海拔是多少米？
      answer: <<height>>
      unit: {en: m, zh: 米}
      steps:
        - ask:
            en: How many gaps are there between the labelled lines?
            zh: 两条标了数字的线之间，有几个间隔？
          answer: 5
          hint:
            en: Draw the labelled lines with the others between them, and count the spaces.
            zh: 把这些线都画出来，数一数线与线之间的空当。
          text:
            en: The 4 lines in between cut the climb into 5 gaps.
            zh: 中间的 4 条线把这段坡分成 5 个间隔。
        - ask:
            en: How many metres do you climb from each line to the next?
            zh: 相邻两条线的高差是多少米？
          answer: <<interval>>
          unit: {en: m, zh: 米}
          hint:
            en: Share the difference between the labels equally among the gaps.
            zh: 用两个标注的海拔之差除以间隔数。
          text:
            en: Each gap is \((<<high>> - <<low>>) \div 5 = <<interval>>\) m.
            zh: 每个间隔是 \((<<high>> - <<low>>) \div 5 = <<interval>>\) 米。
        - ask:
            en: So how high is the hut?
            zh: 那么小屋的海拔是多少米？
          hint:
            en: Start at the higher label, and add a gap for each further line.
            zh: 从较高的标注算起，每往上一条线就加一个间隔。
          text:
            en: The hut is at \(<<high>> + <<above>> \times <<interval>> = <<height>>\) m.
            zh: 小屋的海拔是 \(<<high>> + <<above>> \times <<interval>> = <<height>>\) 米。
      hints:
        - en: First find how much height separates neighbouring lines.
          zh: 先求出相邻两条线相差多少米。
        - en: Count the spaces between the labelled lines, rather than the lines themselves.
          zh: 要数的是线之间的间隔，而不是线的条数。
      explanations:
        - en: Contours slice a hill into layers of equal thickness. Once you know the thickness, you can count your way up from any labelled line.
          zh: 等高线把山切成一层层，每层一样厚。知道了每层多厚，就能从任何一条标了数字的线往上数。
        - en: Imagine flooding the valley in equal stages and tracing the shoreline each time. Every new shoreline is a contour, the same amount higher than the last.
          zh: 想象往山谷里灌水，水位每次涨同样多，每次都把水边描下来。这些水边线就是等高线，一条比一条高出同样多。
      mistakes:
        - answer: <<high + above * interval * 5 / 4>>
          feedback:
            en: That divides by the number of unlabelled lines. Count the gaps between lines instead.
            zh: 这是除以了中间那几条线的条数。应该除以间隔数。
        - answer: <<low + above * interval>>
          feedback:
            en: That counts up from the lower label. The hut is above the higher label.
            zh: 这是从较低的标注往上数的。小屋在较高的那条线上方。
      evidence:
        en: The contour interval is the constant height difference between neighbouring contour lines.
        zh: 等高距是相邻两条等高线之间固定的高差。
    advanced:
      difficulty: 3
      text:
        en: |-
          Three paths are shown on different maps. Each runs straight uphill at a steady slope. Which is steepest on the ground? Answer with a letter.

          - **Pine path:** contours 1 mm apart, each 10 m higher; 1 mm stands for 100 m.
          - **Oak path:** contours 2 mm apart, each 25 m higher; 1 mm stands for 100 m.
          - **Elm path:** contours 4 mm apart, each 20 m higher; 1 mm stands for 25 m.
        zh: |-
          三条小路都沿均匀的山坡直上，分别画在不同的地图上。实地哪一条最陡？请用字母作答。

          - **松林路：** 等高线间隔 1 毫米，高差 10 米；图上 1 毫米代表 100 米。
          - **竹林路：** 等高线间隔 2 毫米，高差 25 米；图上 1 毫米代表 100 米。
          - **枫林路：** 等高线间隔 4 毫米，高差 20 米；图上 1 毫米代表 25 米。
      kind: choice
      options:
        - en: The first path listed
          zh: 列出的第一条路
        - en: The second path listed
          zh: 列出的第二条路
        - en: The third path listed
          zh: 列出的第三条路
        - en: All are equally steep
          zh: 三条一样陡
      answer: C
      steps:
        - ask:
            en: On Pine path, how many metres do you go forward for each metre that you rise?
            zh: 在松林路上，每升高 1 米要水平前进多少米？
          answer: 10
          unit: {en: m, zh: 米}
          hint:
            en: Turn the gap between contours into a real distance, then divide by the rise.
            zh: 把等高线的间隔换成实地距离，再除以高差。
          text:
            en: Pine path goes \(100 \div 10 = 10\) m forward for each metre up.
            zh: 松林路每升高 1 米，前进 \(100 \div 10 = 10\) 米。
        - ask:
            en: On Oak path, how many metres forward for each metre up?
            zh: 在竹林路上，每升高 1 米要水平前进多少米？
          answer: 8
          unit: {en: m, zh: 米}
          hint:
            en: The scale is the same, but both the gap and the rise are different.
            zh: 比例尺相同，但间隔和高差都变了。
          text:
            en: Oak path goes \(2 \times 100 \div 25 = 8\) m forward for each metre up.
            zh: 竹林路每升高 1 米，前进 \(2 \times 100 \div 25 = 8\) 米。
        - ask:
            en: On Elm path, how many metres forward for each metre up?
            zh: 在枫林路上，每升高 1 米要水平前进多少米？
          answer: 5
          unit: {en: m, zh: 米}
          hint:
            en: Take care, because this map has a different scale.
            zh: 注意，这幅图的比例尺不一样。
          text:
            en: Elm path goes \(4 \times 25 \div 20 = 5\) m forward for each metre up.
            zh: 枫林路每升高 1 米，前进 \(4 \times 25 \div 20 = 5\) 米。
        - ask:
            en: So which option is the steepest?
            zh: 那么最陡的是哪个选项？
          hint:
            en: The steeper a path is, the less distance it needs to gain a metre.
            zh: 路越陡，升高同样的高度所需的水平距离越短。
          text:
            en: The answer is C. Elm path gains a metre in only 5 m, although its contours look furthest apart.
            zh: 答案是 C。枫林路的等高线看着最稀疏，却只用 5 米就升高 1 米。
      hints:
        - en: '"Closer contours mean steeper ground" is a rule for comparing places on the same map.'
          zh: “等高线越密，坡越陡”只适用于在同一幅图上比较。
        - en: For each path, find the real distance between contours and compare it with the rise.
          zh: 对每条路，求出相邻等高线之间的实地距离，再和高差比较。
      explanations:
        - en: Steepness compares the height gained with the real distance covered. The spacing on paper also depends on the map's scale and on how often contours are drawn.
          zh: 坡度比的是升高的高度和实地的水平距离。图上等高线的疏密，还取决于比例尺和等高距。
        - en: Zoom in on a map on your phone and the contours spread apart. The hill hasn't become any easier to climb.
          zh: 在手机上把地图放大，等高线就变稀了，可那座山并没有因此变得好爬。
      mistakes:
        - answer: A
          feedback:
            en: Its contours are closest on paper, but the maps differ. Compare real distances and rises.
            zh: 它的等高线在纸上最密，但这几幅图不一样。要比较实地的距离和高差。
        - answer: B
          feedback:
            en: It rises most between contours, but over what real distance?
            zh: 它相邻等高线的高差最大，可对应的实地距离是多少呢？
      evidence:
        en: Gradient is vertical rise divided by horizontal ground distance, which is map distance times the scale.
        zh: 坡度等于高差除以实地水平距离，后者由图上距离和比例尺决定。

  - slug: population-change
    title:
      en: Is this city growing?
      zh: 这座城市的人在变多吗？
    summary:
      en: Balance births, deaths and moves, and tell a rate from a head count.
      zh: 算清出生、死亡和迁移这本账，分清比率和人数。
    basic:
      difficulty: 2
      variables:
        - size = 20..80 step 10
        - born = 12..18
        - died = 6..9
        - natural = size * (born - died)
        - moved = 40..120 step 20
        - growth = natural - moved
        - require growth >= 30
        - require growth != size and growth != moved
        - require natural != size * born - moved
        - require natural + moved != size * born - moved
      text:
        en: A town has **<<size>>,000** people. In a year there are **<<born>> births** and **<<died>> deaths** for every 1,000 of them. Also, **<<moved>> more people move out** than move in. By how many people does the town grow that year?
        zh: 某镇有 **<<size * 1000>>** 人。一年里，每 1000 人中**出生 <<born>> 人**、**死亡 <<died>> 人**。另外，全镇**迁出的比迁入的多 <<moved>> 人**。这一年全镇人口增加多少人？
      answer: <<growth>>
      unit: {en: people, zh: 人}
      steps:
        - ask:
            en: For every 1,000 people, how many more births are there than deaths?
            zh: 每 1000 人中，出生的比死亡的多几人？
          answer: <<born - died>>
          hint:
            en: Births add people and deaths take them away.
            zh: 出生使人口增加，死亡使人口减少。
          text:
            en: For every 1,000 people, the gain is \(<<born>> - <<died>> = <<born - died>>\).
            zh: 每 1000 人增加 \(<<born>> - <<died>> = <<born - died>>\) 人。
        - ask:
            en: How many more births than deaths is that in the whole town?
            zh: 全镇出生的比死亡的多多少人？
          answer: <<natural>>
          unit: {en: people, zh: 人}
          hint:
            en: How many groups of 1,000 does the town hold?
            zh: 全镇人口里有多少个 1000？
          text:
            en: Births exceed deaths by \(<<size>> \times <<born - died>> = <<natural>>\) people. This is called natural increase.
            zh: 全镇多出 \(<<size>> \times <<born - died>> = <<natural>>\) 人，这叫自然增长。
        - ask:
            en: So by how many people does the town grow?
            zh: 那么全镇人口增加多少人？
          hint:
            en: Now allow for the people who moved. That figure is already for the whole town.
            zh: 再把迁移算进去。那个数已经是全镇的人数了。
          text:
            en: The town grows by \(<<natural>> - <<moved>> = <<growth>>\) people.
            zh: 全镇增加 \(<<natural>> - <<moved>> = <<growth>>\) 人。
      hints:
        - en: Some of the figures are for every 1,000 people, and some for the whole town.
          zh: 有的数是按每 1000 人算的，有的是全镇的总数。
        - en: Scale births and deaths up to the whole town, then subtract the loss from moving.
          zh: 先把出生和死亡换算成全镇的人数，再减去净迁出的人数。
      explanations:
        - en: A population changes only through births, deaths and moves. Rates must be turned into numbers of people before you combine them with a head count.
          zh: 人口只会因出生、死亡和迁移而变化。比率要先换算成人数，才能和别的人数相加减。
        - en: Think of a bath. Births and arrivals are taps, while deaths and departures are drains. The level rises by whatever flows in beyond what flows out.
          zh: 想象一个浴缸：出生和迁入是水龙头，死亡和迁出是排水口。流进的比流出的多多少，水就涨多少。
      mistakes:
        - answer: <<natural + moved>>
          feedback:
            en: That adds the movers, but more people leave than arrive.
            zh: 这是把迁移的人数加上了，可迁出的比迁入的多。
        - answer: <<size * born - moved>>
          feedback:
            en: That counts the births but leaves out the deaths.
            zh: 这样算了出生，却漏了死亡。
      evidence:
        en: Population change equals births minus deaths plus net migration. Crude rates are given per 1,000 people.
        zh: 人口变化等于出生人数减死亡人数，再加净迁入人数。出生率和死亡率按每千人计。
    advanced:
      difficulty: 3
      variables:
        - before = 20..40 step 10
        - factor = one of 2, 2.5, 3
        - now = before * factor
        - high = 28..36 step 2
        - low = 18..24 step 2
        - died = one of 8, 10
        - require high - low >= 6
        - old = before * (high - died)
        - new = now * (low - died)
        - extra = new - old
        - require extra >= 40
        - require extra != before and extra != now and extra != before * (high - low) and extra != old
        - require old != now * low - before * high and old != (now - before) * (low - died)
        - require new != now * low - before * high
        - require before * (high - low) != now * low - before * high
        - require now * low - before * high != (now - before) * (low - died)
      text:
        en: Decades ago, an island had **<<before>>,000** people and **<<high>> births** a year per 1,000. Today it has **<<now>>,000** people and only **<<low>> births** per 1,000. Deaths stayed at **<<died>>** per 1,000; ignore migration. A headline says that the island now gains fewer people a year. In fact it gains more. By how many people has its **yearly gain risen**?
        zh: 几十年前，某岛有 **<<before * 1000>>** 人，每年每 1000 人中**出生 <<high>> 人**。如今岛上有 **<<now * 1000>>** 人，每 1000 人中只**出生 <<low>> 人**。每 1000 人中的死亡人数一直是 **<<died>>**，不考虑迁移。有新闻说，岛上每年新增的人口变少了，其实是变多了。现在每年比过去**多增加多少人**？
      answer: <<extra>>
      unit: {en: people, zh: 人}
      steps:
        - ask:
            en: By how many people did the island grow each year, decades ago?
            zh: 几十年前，岛上每年增加多少人？
          answer: <<old>>
          unit: {en: people, zh: 人}
          hint:
            en: Take deaths from births, then multiply by the number of thousands living there then.
            zh: 用出生率减去死亡率，再看当时的人口有多少个一千。
          text:
            en: It grew by \(<<before>> \times (<<high>> - <<died>>) = <<old>>\) people a year.
            zh: 当时每年增加 \(<<before>> \times (<<high>> - <<died>>) = <<old>>\) 人。
        - ask:
            en: By how many people does it grow each year today?
            zh: 如今每年增加多少人？
          answer: <<new>>
          unit: {en: people, zh: 人}
          hint:
            en: Use today's rates with today's population.
            zh: 要用现在的比率和现在的人口。
          text:
            en: It grows by \(<<now>> \times (<<low>> - <<died>>) = <<new>>\) people a year.
            zh: 如今每年增加 \(<<now>> \times (<<low>> - <<died>>) = <<new>>\) 人。
        - ask:
            en: So how many more people does it gain each year than before?
            zh: 那么现在每年比过去多增加多少人？
          hint:
            en: Compare the yearly gains that you found.
            zh: 比较算出的两个年增加人数。
          text:
            en: It gains \(<<new>> - <<old>> = <<extra>>\) more people a year, although its birth rate fell.
            zh: 虽然出生率降了，每年却多增加 \(<<new>> - <<old>> = <<extra>>\) 人。
      hints:
        - en: Each rate applies to the population of its own time.
          zh: 每个比率，都要配上它那个时候的人口。
        - en: Find the yearly gain in people for each date separately, then subtract.
          zh: 分别求出过去和现在每年增加的人数，再相减。
      explanations:
        - en: The number of people added depends on both the rate and the size of the population. When the population grows faster than the rate falls, the yearly gain rises.
          zh: 增加多少人，既看增长率，也看人口基数。基数变大的影响超过增长率的下降，每年增加的人数就会更多。
        - en: A low interest rate on large savings can pay more than a high rate on small savings. You need both the rate and the amount to know.
          zh: 本金多而利率低，利息可能比本金少而利率高的还多。光看利率是判断不了的。
      mistakes:
        - answer: <<before * (high - low)>>
          feedback:
            en: That applies the fall in the rate to the old population, as if the island had stayed the same size.
            zh: 这是用过去的人口去乘出生率的降幅，相当于认为人口基数没变。
        - answer: <<now * low - before * high>>
          feedback:
            en: That compares births alone. A bigger population has more deaths as well.
            zh: 这只比较了出生人数。人口多了，死亡人数也会增加。
        - answer: <<(now - before) * (low - died)>>
          feedback:
            en: That uses today's birth rate for both dates. The earlier rate was higher.
            zh: 这是过去和现在都用了如今的出生率。过去的出生率更高。
      evidence:
        en: Natural increase is population times the difference between birth and death rates, so it can rise while the birth rate falls.
        zh: 自然增长人数等于人口乘出生率与死亡率之差，所以出生率下降时，它仍可能上升。
