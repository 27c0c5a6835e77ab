position: 10
title: {en: Astronomy, zh: 天文}
topics:
  - slug: light-delay
    title:
      en: Why nobody drives a Mars rover live
      zh: 火星车为什么不能实时遥控？
    summary:
      en: Even light takes time to travel, so all news from space is old news.
      zh: 光赶路也要时间，来自太空的消息都是“旧闻”。
    basic:
      difficulty: 1
      variables:
        - orbit = 3..16
        - gap = orbit - 1
        - minutes = 8 * gap
        - require 8 != gap
      text:
        en: Earth is **1 AU** (astronomical unit) from the Sun, and light takes about **8 minutes** to cover that distance. A probe is **<<orbit>> AU** from the Sun, with Earth directly between them. Its radio signals travel at the speed of light. How many minutes do they take to reach **Earth**?
        zh: 地球到太阳的距离是 **1 AU**（天文单位），光走完这段路大约要 **8 分钟**。一个探测器离太阳 **<<orbit>> AU**，地球正好在它和太阳的连线上，位于两者之间。无线电信号以光速传播，它发出的信号要多少分钟才能到达**地球**？
      answer: <<minutes>>
      unit: min
      steps:
        - ask:
            en: How many minutes does a radio signal take to cover each AU?
            zh: 无线电信号每走 1 AU 要几分钟？
          answer: 8
          unit: min
          hint:
            en: Radio waves are a kind of light, and just as fast as sunlight.
            zh: 无线电波和阳光一样快。
          text:
            en: Like sunlight, the signal takes 8 minutes for each AU.
            zh: 和阳光一样，信号每走 1 AU 要 8 分钟。
        - ask:
            en: How many AU is the probe from Earth?
            zh: 探测器离地球多少 AU？
          answer: <<gap>>
          hint:
            en: Draw the Sun, Earth and the probe in a row. Earth is already part of the way there.
            zh: 把太阳、地球、探测器画成一排，再去掉太阳到地球的那一段。
          text:
            en: The probe is \(<<orbit>> - 1 = <<gap>>\) AU from Earth.
            zh: 探测器离地球 \(<<orbit>> - 1 = <<gap>>\) AU。
        - ask:
            en: So how many minutes does the signal take?
            zh: 那么信号要走多少分钟？
          hint:
            en: Multiply the distance by the time for each AU.
            zh: 用距离乘每 AU 所需的时间。
          text:
            en: It takes \(<<gap>> \times 8 = <<minutes>>\) minutes, so we hear what happened that long ago.
            zh: 信号要走 \(<<gap>> \times 8 = <<minutes>>\) 分钟，我们收到的是这么久以前的情况。
      hints:
        - en: The signal doesn't have to go all the way to the Sun. How far does it go?
          zh: 信号不用一直走到太阳。它实际要走多远？
        - en: Find the distance from the probe to Earth, and allow 8 minutes for each AU.
          zh: 先求探测器到地球的距离，每 AU 算 8 分钟。
      explanations:
        - en: Travel time is distance divided by speed, for light as for anything else. Space is so large that the delay becomes easy to notice.
          zh: 时间等于路程除以速度，光也不例外。太空实在太大，延迟就变得很明显。
        - en: A postcard tells you how your friend was when it was posted, not how they are now. Light is a very fast postcard, and the further it comes, the older its news.
          zh: 明信片告诉你的是朋友寄出时的情况，而不是现在的情况。光就像飞快的明信片，来得越远，消息越旧。
      mistakes:
        - answer: <<8 * orbit>>
          feedback:
            en: That is the time to reach the Sun. Earth is nearer to the probe than that.
            zh: 这是信号到达太阳的时间。地球离探测器更近。
        - answer: <<2 * minutes>>
          feedback:
            en: That is the time there and back. This message travels only from the probe to Earth.
            zh: 这是往返的时间。信号只从探测器传到地球。
      evidence:
        en: Radio waves are light, and cross empty space at about 300,000 km per second. Travel time is distance divided by speed.
        zh: 无线电波和光一样，在真空中每秒传播约 30 万千米。传播时间等于距离除以速度。
    advanced:
      difficulty: 3
      variables:
        - delay = one of 4, 6, 10, 12, 16, 20
        - distance = delay / 8
        - think = 2..7
        - speed = 2..3
        - total = 2 * delay + think
        - metres = speed * total
        - require speed * think != delay and speed * think != total
        - require speed * (delay + think) != speed * 2 * delay
      text:
        en: A rover on Mars, **<<distance>> AU** away, rolls along at **<<speed>> m per minute**. It photographs a pit ahead, sends the picture at once, and keeps rolling. After the picture arrives, you take **<<think>> minutes** to decide, then send "Stop!". Signals take 8 minutes per AU (astronomical unit). How many metres does the rover roll between taking the picture and receiving your order?
        zh: 火星车在 **<<distance>> AU** 外，以**每分钟 <<speed>> m** 的速度前进。它拍到前方有坑，立刻发回照片，同时继续前进。你收到照片后用 **<<think>> 分钟**做出决定，随即发出“停车”指令。信号每走 1 AU（天文单位）要 8 分钟。从拍照到收到指令，火星车前进了多少米？
      answer: <<metres>>
      unit: m
      steps:
        - ask:
            en: How many minutes does a signal take to cross between the planets?
            zh: 信号在火星和地球之间单程要走几分钟？
          answer: <<delay>>
          unit: min
          hint:
            en: Multiply the distance by the time for each AU.
            zh: 用距离乘每 AU 所需的时间。
          text:
            en: A crossing takes \(<<distance>> \times 8 = <<delay>>\) minutes.
            zh: 单程要 \(<<distance>> \times 8 = <<delay>>\) 分钟。
        - ask:
            en: How many minutes pass between the photograph and the arrival of your order?
            zh: 从拍照到指令送达，一共过了几分钟？
          answer: <<total>>
          unit: min
          hint:
            en: The picture travels, then you think, then the order travels.
            zh: 照片要传过来，你要做决定，指令还要传回去。
          text:
            en: Picture, decision and order take \(<<delay>> + <<think>> + <<delay>> = <<total>>\) minutes.
            zh: 传照片、做决定、传指令，共 \(<<delay>> + <<think>> + <<delay>> = <<total>>\) 分钟。
        - ask:
            en: So how far does the rover roll?
            zh: 那么火星车前进了多少米？
          hint:
            en: It keeps its speed for all of that time.
            zh: 这段时间里它一直在匀速前进。
          text:
            en: It rolls \(<<speed>> \times <<total>> = <<metres>>\) m. That is why rovers must avoid hazards by themselves.
            zh: 它前进了 \(<<speed>> \times <<total>> = <<metres>>\) m。所以火星车必须会自己避开危险。
      hints:
        - en: When the picture appears on your screen, is the rover still where it took it?
          zh: 照片出现在屏幕上时，火星车还在拍照的地方吗？
        - en: Add up every wait between the photograph and the order's arrival, then use the rover's speed.
          zh: 把从拍照到指令送达的每段时间都加起来，再乘火星车的速度。
      explanations:
        - en: The picture is already old when you see it, and your reply needs just as long to get back. The rover moves during both journeys, and while you think.
          zh: 你看到照片时它已经过时了，而你的指令回去还要同样久。信号来回的路上，还有你思考的时候，火星车都在走。
        - en: Imagine advising a traveller by post. They keep walking while their letter comes to you, while you write, and while your reply chases them.
          zh: 想象用写信的方式给旅行者指路。来信在路上时，你写回信时，回信追过去时，对方都没有停下脚步。
      mistakes:
        - answer: <<speed * (delay + think)>>
          feedback:
            en: That counts only one crossing, as if the picture were live. It had to travel too.
            zh: 这只算了单程，好像照片是实时的。照片传过来也要时间。
        - answer: <<speed * think>>
          feedback:
            en: That counts only your thinking time. Signals don't arrive instantly.
            zh: 这只算了你做决定的时间。信号不是瞬间就到的。
        - answer: <<speed * 2 * delay>>
          feedback:
            en: That covers both signals, but the rover also rolls while you decide.
            zh: 信号来回都算了，可你做决定时火星车也在走。
      evidence:
        en: No signal travels faster than light. A reply to a distant event needs the light travel time in each direction, plus the time to react.
        zh: 信号不可能比光更快。对远方的事件作出回应，需要信号往返的时间，再加上反应时间。

  - slug: moon-phases
    title:
      en: Where does the rest of the Moon go?
      zh: 月亮缺的那块去哪儿了？
    summary:
      en: Explain the Moon's phases with a ball and a lamp, then look back from the Moon.
      zh: 用一个球和一盏灯弄懂月相，再站到月球上回望地球。
    basic:
      difficulty: 2
      text:
        en: 'The Moon is a ball lit by the distant Sun. Tonight the Sun lights it from the side: seen from Earth, the Sun and the Moon are **90° apart**, and we see a half moon. Why is the rest of its disc dark?'
        zh: 月球是一个被远方的太阳照亮的球。今晚阳光从侧面照着它：从地球上看，太阳和月亮**相隔 90°**，我们看到半个月亮。圆面的其余部分为什么是暗的？
      kind: choice
      options:
        - en: Earth's shadow covers that part
          zh: 地球的影子遮住了那部分
        - en: It is night on that part of the Moon
          zh: 月球的那部分正处在黑夜
        - en: Clouds hide that part from us
          zh: 云挡住了那部分
        - en: That part is made of darker rock
          zh: 那部分的岩石颜色更深
      answer: B
      steps:
        - ask:
            en: Shine a distant lamp on a ball. About what percentage of its whole surface is lit?
            zh: 用远处的灯照一个球，整个球面大约有百分之几被照亮？
          answer: 50%
          accept:
            - 50
          hint:
            en: Light reaches the side facing the lamp, and can't bend round to the back.
            zh: 光只能照到朝着灯的那面，绕不到背面。
          text:
            en: The Sun lights 50% of any ball, and the rest faces away from it.
            zh: 太阳总是照亮球面的 50%，其余部分背着太阳。
        - ask:
            en: Shadows point straight away from the light. How many degrees from the Sun, in our sky, must the Moon be for Earth to shade it?
            zh: 影子总是正背着光源。在我们的天空中，月亮要和太阳相隔多少度，才可能被地球挡住阳光？
          answer: 180
          unit: °
          hint:
            en: Stand with the Sun behind you. How far must you turn from your shadow to face the Sun?
            zh: 背对太阳站着，影子在正前方。要转多少度才能面向太阳？
          text:
            en: Earth shades the Moon only when it is about 180° from the Sun. Tonight it is far from there.
            zh: 月亮只有和太阳相隔约 180° 时才会被地球挡住阳光，今晚的月亮离那里很远。
        - ask:
            en: So why is the rest of the disc dark?
            zh: 那么圆面的其余部分为什么是暗的？
          hint:
            en: Look at a lamplit ball from the side. Which parts of it can you see?
            zh: 从侧面看一个被灯照着的球，你能看到它的哪些部分？
          text:
            en: The answer is B. From the side, we see part of the Moon's day side and part of its night side.
            zh: 答案是 B。从侧面看，我们同时看到了月球白天的一部分和黑夜的一部分。
      hints:
        - en: Does a ball need anything else nearby in order to have a dark side?
          zh: 一个球要有暗面，非得有别的东西挡光吗？
        - en: Picture the Sun to your right and the Moon straight ahead. Which side of the Moon does the light reach?
          zh: 想象太阳在你的正右方，月亮在正前方。阳光能照到月球的哪一侧？
      explanations:
        - en: The Moon makes no light of its own. As it circles us, we look at its sunlit side from different angles, and so see more or less of it.
          zh: 月球自己不发光。它绕着我们转，我们看向亮面的角度不断变化，看到的亮面就时多时少。
        - en: Hold an orange at arm's length in a room with a single lamp, and turn slowly on the spot. You will see it go through all the Moon's shapes.
          zh: 在只开一盏灯的房间里，伸直手臂举着橙子，原地慢慢转圈。你会在橙子上看到月亮的各种形状。
      mistakes:
        - answer: A
          feedback:
            en: That happens only in a lunar eclipse, when the Moon is opposite the Sun. Tonight it is off to the side.
            zh: 那是月食，只在月亮和太阳方向相反时发生。今晚月亮在侧面。
        - answer: D
          feedback:
            en: The same ground shines brightly at full moon, so the surface can't be the cause.
            zh: 满月时同一片地方也很亮，所以原因不在月面本身。
      evidence:
        en: Phases come from our changing view of the Moon's sunlit hemisphere. Eclipses of the Moon happen only at full moon.
        zh: 月相来自我们观看月球向阳面的角度变化。月食只发生在满月时。
    advanced:
      difficulty: 4
      text:
        en: Tonight the Moon is a thin crescent, with **10% of its disc lit**, because it lies roughly between us and the Sun. An astronaut on the side facing us looks back at Earth. What does she see? Treat the Sun's rays as parallel.
        zh: 今晚月球大致位于地球和太阳之间，我们看到一弯细细的月牙，**圆面只亮了 10%**。一位宇航员站在月球朝向我们的那面回望地球，她会看到什么？太阳光可看作平行光。
      kind: choice
      options:
        - en: An equally thin crescent Earth
          zh: 同样细的一弯“地牙”
        - en: An Earth that is exactly half lit
          zh: 恰好亮了一半的地球
        - en: A completely dark Earth
          zh: 完全黑暗的地球
        - en: An almost fully lit Earth
          zh: 几乎全亮的地球
      answer: D
      steps:
        - ask:
            en: What percentage of the Moon's disc is dark, as we see it?
            zh: 在我们看来，月亮的圆面有百分之几是暗的？
          answer: 90%
          accept:
            - 90
          hint:
            en: The lit and dark parts make up the whole disc.
            zh: 亮的和暗的合起来是整个圆面。
          text:
            en: The disc is 90% dark, since we are looking mostly at the side away from the Sun.
            zh: 圆面有 90% 是暗的，因为我们看到的主要是它背着太阳的那面。
        - ask:
            en: We look at the Moon and she looks at us. How many degrees apart are those directions?
            zh: 我们望着月球，她望着我们。这两个视线方向相差多少度？
          answer: 180
          unit: °
          hint:
            en: Think of people standing face to face.
            zh: 想想面对面站着的人。
          text:
            en: The directions are 180° apart. We look roughly towards the Sun, so she has it behind her.
            zh: 方向相差 180°。我们大致朝着太阳看，她就是背对着太阳看。
        - ask:
            en: Suppose the Moon were right in line with the Sun, with none of its disc lit. What percentage of Earth's disc would face the Sun, as she sees it?
            zh: 假如月球正好在太阳的方向上，圆面一点也不亮。她看到的地球圆面，有百分之几是朝着太阳的？
          answer: 100%
          accept:
            - 100
          hint:
            en: She would be looking at Earth from the same direction as the sunlight comes.
            zh: 这时她看地球的方向，和阳光照过去的方向相同。
          text:
            en: At new moon, 100% of the disc she sees faces the Sun.
            zh: 新月时，她看到的地球圆面 100% 朝着太阳。
        - ask:
            en: Tonight the Moon is only a little off that line. So what does she see?
            zh: 今晚月球只是稍稍偏离了这个位置。那么她会看到什么？
          hint:
            en: Moving a little to the side changes her view only a little.
            zh: 位置只偏了一点，看到的景象也只会变一点。
          text:
            en: The answer is D. The phases are opposite, so Earth's disc is 90% lit. Its glow is what faintly lights the rest of a crescent Moon.
            zh: 答案是 D。地球和月球的盈亏正好互补，地球的圆面亮了 90%。月牙旁那片隐约的灰光，就是地球照亮的。
      hints:
        - en: Sketch the Sun, Moon and Earth nearly in a row. Shade the side of each ball that faces away from the Sun.
          zh: 把太阳、月球、地球大致画成一排，再把每个球背着太阳的那面涂黑。
        - en: In your sketch, is the side of Earth that faces the Moon mostly in day or mostly in night?
          zh: 在你的图上，地球朝着月球的那面，主要是白天还是黑夜？
      explanations:
        - en: A phase depends on where you look from. With the light behind you, you see a ball's bright side. Looking towards the light, you see its dark side.
          zh: 盈亏取决于从哪里看。顺着光看，看到的是球的亮面；逆着光看，看到的是暗面。
        - en: Your friend stands with her back to a bright window, facing you. To you she is a silhouette, but she sees your face in full daylight.
          zh: 朋友背对着明亮的窗户，和你面对面。你只看到她的剪影，她却能看清你被照亮的脸。
      mistakes:
        - answer: A
          feedback:
            en: That would need you both to look in the same direction. You look towards the Sun, and she looks away from it.
            zh: 只有朝同一个方向看才会这样。你逆着光看，她却顺着光看。
        - answer: B
          feedback:
            en: Half of the whole globe is in daylight, but how much of that she sees depends on where she is.
            zh: 整个地球确实总有半边是白天，但她能看到其中多少，取决于她的位置。
      evidence:
        en: Observers on Earth and on the Moon look in opposite directions, so the lit fractions of the discs that they see add up to a whole.
        zh: 地球和月球上的观察者视线方向相反，所以各自看到的圆面被照亮的比例，加起来恰好是一个整圆。

  - slug: seasons
    title:
      en: What really makes summer?
      zh: 夏天到底是怎么来的？
    summary:
      en: Follow the noon Sun up and down the sky, on both sides of the equator.
      zh: 看看赤道南北，正午的太阳怎样升高又降低。
    basic:
      difficulty: 2
      variables:
        - latitude = 30..60 step 2
        - gap = latitude - 23
        - height = 90 - gap
      text:
        en: Earth's axis is tilted, so in late June the noon Sun is straight overhead at about **23° north**. For each degree of latitude you move away from there, it stands one degree lower. How many degrees **above the horizon** is the noon Sun that day at **<<latitude>>° north**?
        zh: 地轴是倾斜的，所以夏至那天，正午的太阳大约直射**北纬 23°**。纬度每远离那里一度，正午的太阳就低一度。这天在**北纬 <<latitude>>°**，正午的太阳**高出地平线**多少度？
      answer: <<height>>
      unit: °
      steps:
        - ask:
            en: How many degrees above the horizon is a Sun that is straight overhead?
            zh: 太阳在头顶正上方时，高出地平线多少度？
          answer: 90
          unit: °
          hint:
            en: Point at the horizon, then straight up. What angle did your arm turn through?
            zh: 先平指地平线，再指向头顶。手臂转过了多大的角？
          text:
            en: Straight overhead is 90° above the horizon.
            zh: 头顶正上方高出地平线 90°。
        - ask:
            en: How many degrees of latitude are you from where the Sun is overhead?
            zh: 这里和太阳直射的地方，纬度相差多少度？
          answer: <<gap>>
          unit: °
          hint:
            en: Both places are north of the equator, so subtract.
            zh: 两地都在北半球，纬度相减就行。
          text:
            en: You are \(<<latitude>> - 23 = <<gap>>\) degrees away.
            zh: 纬度相差 \(<<latitude>> - 23 = <<gap>>\) 度。
        - ask:
            en: So how high is the noon Sun?
            zh: 那么正午的太阳有多高？
          hint:
            en: Start from straight overhead, and come down by that gap.
            zh: 从头顶正上方开始，减去这个纬度差。
          text:
            en: It stands \(90 - <<gap>> = <<height>>\) degrees high. The higher the Sun, the more its light is concentrated on the ground.
            zh: 太阳高 \(90 - <<gap>> = <<height>>\) 度。太阳越高，照到地面的光就越集中。
      hints:
        - en: How far are you from the place where the Sun is overhead?
          zh: 这里离太阳直射的地方有多远？
        - en: Find the difference in latitude, and take it away from a right angle.
          zh: 先求纬度差，再用直角减去它。
      explanations:
        - en: Earth is round, so ground further from the spot directly under the Sun leans further away from it. The tilt of the axis moves that spot north in June and south in December.
          zh: 地球是圆的，离直射点越远，地面就越偏离太阳。地轴的倾斜让直射点在六月偏北，十二月偏南。
        - en: Shine a torch straight down and it makes a small, bright spot. Slant it, and the same light spreads thinly. That is the difference between a summer Sun and a winter one.
          zh: 手电筒垂直照地，光斑又小又亮；斜着照，同样的光就摊薄了。夏天和冬天的阳光，差别就在这里。
      mistakes:
        - answer: <<90 - latitude>>
          feedback:
            en: That would be right if the Sun were over the equator. In June it has moved north, towards you.
            zh: 太阳直射赤道时才是这样。夏至时直射点已经北移，离这里更近了。
        - answer: <<90 - latitude - 23>>
          feedback:
            en: That is the December Sun, overhead south of the equator. In June it is on your side.
            zh: 这是冬至的太阳，那时它直射南半球。夏至时它直射北半球。
      evidence:
        en: The noon Sun's altitude is a right angle minus the difference between your latitude and the latitude where it is overhead. Earth's tilt is about 23.4°, rounded here.
        zh: 正午太阳高度等于直角减去当地与直射点的纬度差。地轴倾角约为 23.4°，本题取整数。
    advanced:
      difficulty: 3
      variables:
        - north = 40..60 step 5
        - south = 27..37 step 2
        - low = 90 - (north + 23)
        - high = 90 - (south - 23)
        - difference = high - low
        - require north - south != low and north + south != high and north + 23 != high
      text:
        en: In late December, Earth is almost at its closest to the Sun, and the noon Sun is straight overhead at **23° south**. It stands one degree lower for each degree of latitude away from there. Ana lives at **<<north>>° north** and Ben at **<<south>>° south**. How many degrees higher is Ben's noon Sun than Ana's?
        zh: 十二月下旬，地球几乎处在离太阳最近的位置，正午的太阳直射**南纬 23°**。纬度每远离那里一度，正午的太阳就低一度。小安住在**北纬 <<north>>°**，小林住在**南纬 <<south>>°**。小林看到的正午太阳，比小安看到的高多少度？
      answer: <<difference>>
      unit: °
      steps:
        - ask:
            en: How many degrees of latitude is Ana from where the Sun is overhead?
            zh: 小安那里和直射点的纬度相差多少度？
          answer: <<north + 23>>
          unit: °
          hint:
            en: Go from Ana down to the equator, then on to the south.
            zh: 从小安那里先走到赤道，再继续往南。
          text:
            en: Ana is across the equator, \(<<north>> + 23 = <<north + 23>>\) degrees away.
            zh: 小安在赤道的另一侧，相差 \(<<north>> + 23 = <<north + 23>>\) 度。
        - ask:
            en: How high is Ana's noon Sun, in degrees?
            zh: 小安看到的正午太阳高多少度？
          answer: <<low>>
          unit: °
          hint:
            en: Straight overhead is 90°. Come down by her gap.
            zh: 头顶正上方是 90°，减去她那里的纬度差。
          text:
            en: Her Sun is \(90 - <<north + 23>> = <<low>>\) degrees high, so it is winter there.
            zh: 她看到的太阳高 \(90 - <<north + 23>> = <<low>>\) 度，那里是冬天。
        - ask:
            en: How high is Ben's noon Sun, in degrees?
            zh: 小林看到的正午太阳高多少度？
          answer: <<high>>
          unit: °
          hint:
            en: He is on the same side of the equator as the overhead Sun, so his gap is small.
            zh: 他和直射点在赤道的同一侧，纬度差很小。
          text:
            en: His Sun is \(90 - (<<south>> - 23) = <<high>>\) degrees high, so it is summer there.
            zh: 他看到的太阳高 \(90 - (<<south>> - 23) = <<high>>\) 度，那里是夏天。
        - ask:
            en: So how much higher is Ben's Sun?
            zh: 那么小林看到的太阳高出多少度？
          hint:
            en: Compare the heights that you have found.
            zh: 比较刚才求出的太阳高度。
          text:
            en: It is \(<<high>> - <<low>> = <<difference>>\) degrees higher. They are equally near the Sun, yet have opposite seasons, because of the tilt.
            zh: 高出 \(<<high>> - <<low>> = <<difference>>\) 度。两人离太阳一样近，季节却相反，原因就是地轴的倾斜。
      hints:
        - en: Do Ana and Ben have the same season in December?
          zh: 十二月，小安和小林过的是同一个季节吗？
        - en: Find each person's gap in latitude from 23° south. Only Ana has to cross the equator.
          zh: 分别求出他们与南纬 23° 的纬度差。只有小安要跨过赤道。
      explanations:
        - en: Seasons come from the tilt of the axis, not from our distance to the Sun. When the south leans towards the Sun, the north leans away.
          zh: 四季来自地轴的倾斜，而不是地球离太阳的远近。南半球倾向太阳时，北半球就偏离太阳。
        - en: Think of a seesaw with the equator as its pivot. When the Sun climbs higher for Ben, it sinks lower for Ana, and the gap grows from both ends.
          zh: 想象一个以赤道为支点的跷跷板。小林那边的太阳升高，小安这边的就降低，差距从两头同时拉大。
      mistakes:
        - answer: <<north - south>>
          feedback:
            en: That gives them both the same season, as if distance from the Sun decided it. The tilt raises Ben's Sun and lowers Ana's.
            zh: 这是当成两地季节相同了，好像季节由日地距离决定。其实倾斜让小林的太阳变高，小安的变低。
        - answer: <<north + south>>
          feedback:
            en: That is the gap between their homes. The Sun is overhead between them, so measure each from there.
            zh: 这是两家之间的纬度差。直射点在两家之间，要分别从直射点量起。
      evidence:
        en: Earth is closest to the Sun in early January, during northern winter. The tilt of its axis gives the hemispheres opposite seasons.
        zh: 地球在一月初离太阳最近，此时北半球正值冬季。地轴的倾斜使南北半球季节相反。

  - slug: star-brightness
    title:
      en: Is that star faint, or just far away?
      zh: 那颗星是真的暗，还是离得远？
    summary:
      en: See how light thins out with distance, and find a star's true power.
      zh: 看光怎样随距离变弱，再算出恒星真正有多亮。
    basic:
      difficulty: 2
      variables:
        - times = 3..6
        - power = one of 20, 30, 40, 50, 60, 100
        - area = times * times
        - start = power * area
      text:
        en: Sunlight spreads out in straight lines. Near Earth, a probe's solar panels make **<<start>> W**. How many watts do they make when they are **<<times>> times as far** from the Sun? They still face it, and their power is proportional to the light they catch.
        zh: 阳光沿直线向四周散开。探测器在地球附近时，太阳能板的功率是 **<<start>> W**。飞到离太阳 **<<times>> 倍远**的地方，功率是多少瓦？假设太阳能板始终正对太阳，功率与接收到的光成正比。
      answer: <<power>>
      unit: W
      steps:
        - ask:
            en: Near Earth, a spreading beam just covers a square 1 m wide. How many metres wide is that square at the new distance?
            zh: 一束散开的光，在地球附近恰好照满边长 1 m 的正方形。到了新的距离，正方形的边长是多少米？
          answer: <<times>>
          unit: m
          hint:
            en: The beam's edges are straight, so its width grows in step with the distance.
            zh: 光束的边缘是直线，所以宽度和距离成正比。
          text:
            en: The square is now <<times>> m wide, and just as tall.
            zh: 正方形的边长变成 <<times>> m，长和宽都变大了。
        - ask:
            en: How many square metres does that same light now cover?
            zh: 同样多的光，现在铺在多少平方米上？
          answer: <<area>>
          unit: m²
          hint:
            en: Multiply the width by the height.
            zh: 用长乘宽。
          text:
            en: The light is shared among \(<<times>> \times <<times>> = <<area>>\) square metres.
            zh: 这些光分摊在 \(<<times>> \times <<times>> = <<area>>\) 平方米上。
        - ask:
            en: So how many watts do the panels make?
            zh: 那么太阳能板的功率是多少瓦？
          hint:
            en: The panels haven't grown, so they catch only one of those equal shares.
            zh: 太阳能板没有变大，只能接到其中的一份。
          text:
            en: They make \(<<start>> \div <<area>> = <<power>>\) W.
            zh: 功率是 \(<<start>> \div <<area>> = <<power>>\) W。
      hints:
        - en: The light spreads both sideways and up and down. What happens to the area it covers?
          zh: 光既向左右散开，也向上下散开。它照到的面积怎样变？
        - en: Divide the power by the square of the distance factor.
          zh: 用原来的功率除以距离倍数的平方。
      explanations:
        - en: No light is lost on the way, but it is shared over an area that grows with the square of the distance. This is the inverse square law.
          zh: 光在路上并没有减少，只是分摊的面积按距离的平方增大。这就是平方反比定律。
        - en: Hold a spray can twice as far from a wall. The patch is twice as wide and twice as tall, so the paint is only a quarter as thick.
          zh: 把喷漆罐拿到离墙两倍远的地方，漆斑的长和宽都翻倍，漆就只有原来的四分之一厚。
      mistakes:
        - answer: <<start / times>>
          feedback:
            en: That divides by the distance factor only once. The light spreads in height as well as width.
            zh: 这只除了一次距离的倍数。光在长和宽两个方向上都会散开。
        - answer: <<start>>
          feedback:
            en: Empty space absorbs no light, but the light spreads out, so more of it misses the panels.
            zh: 真空确实不吸收光，但光会散开，照到板上的就变少了。
      evidence:
        en: The light received per unit area falls with the square of the distance from its source.
        zh: 单位面积接收到的光，与到光源距离的平方成反比。
    advanced:
      difficulty: 3
      variables:
        - near = one of 10, 20, 30, 50
        - times = one of 6, 8, 10, 12, 20
        - dimmer = one of 2, 4, 5
        - far = near * times
        - spread = times * times
        - ratio = spread / dimmer
        - require whole(ratio)
        - require ratio != near and ratio != far
      text:
        en: One star is **<<near>> light-years** away and another is **<<far>> light-years** away. We receive **<<dimmer>> times as much light** from the near star as from the far one. How many times as much light does the **far star really give out**, compared with the near one? Ignore dust.
        zh: 一颗恒星距离我们 **<<near>> 光年**，另一颗距离 **<<far>> 光年**。我们从近星接收到的光，是远星的 **<<dimmer>> 倍**。**远星实际发出的光**是近星的多少倍？不考虑尘埃的遮挡。
      answer: <<ratio>>
      steps:
        - ask:
            en: How many times as far away is the far star?
            zh: 远星的距离是近星的几倍？
          answer: <<times>>
          hint:
            en: Divide the larger distance by the smaller.
            zh: 用较远的距离除以较近的距离。
          text:
            en: It is \(<<far>> \div <<near>> = <<times>>\) times as far.
            zh: 距离是 \(<<far>> \div <<near>> = <<times>>\) 倍。
        - ask:
            en: If you moved the far star in beside the near one, how many times as bright as before would it look?
            zh: 如果把远星搬到近星旁边，它看起来会是原来的多少倍亮？
          answer: <<spread>>
          hint:
            en: Light spreads over an area, so square the distance factor.
            zh: 光是分摊在面积上的，所以要把距离的倍数平方。
          text:
            en: It would look \(<<times>> \times <<times>> = <<spread>>\) times as bright as it does now.
            zh: 它看起来会是现在的 \(<<times>> \times <<times>> = <<spread>>\) 倍亮。
        - ask:
            en: So how many times as much light does the far star give out?
            zh: 那么远星发出的光是近星的多少倍？
          hint:
            en: Before the move, it looked fainter than the near star by a factor of <<dimmer>>. Allow for that.
            zh: 搬动之前，近星看起来是它的 <<dimmer>> 倍亮，要把这个差距算进去。
          text:
            en: It gives out \(<<spread>> \div <<dimmer>> = <<ratio>>\) times as much. The star that looks fainter is really the more powerful.
            zh: 它发出的光是近星的 \(<<spread>> \div <<dimmer>> = <<ratio>>\) 倍。看起来暗的那颗，其实更亮。
      hints:
        - en: To compare the stars fairly, imagine them at the same distance.
          zh: 要公平地比较，先想象把它们放到同样远的地方。
        - en: Square the ratio of the distances, then allow for how much fainter the far star looks.
          zh: 先把距离之比平方，再考虑远星看起来暗了多少。
      explanations:
        - en: How bright a star looks depends on both its power and its distance. Undo the effect of distance, and what remains is the difference in power.
          zh: 恒星看起来多亮，既取决于发光本领，也取决于距离。去掉距离的影响，剩下的才是发光本领的差别。
        - en: A candle on your table can look brighter than a lighthouse on the horizon. Stand them side by side, and there is no contest.
          zh: 桌上的蜡烛可以比天边的灯塔看起来更亮。可把它们摆在一起，高下立判。
      mistakes:
        - answer: <<1 / dimmer>>
          feedback:
            en: That is how bright it looks. A star can look faint just because it is far away.
            zh: 这是它看起来的亮度。恒星显得暗，可能只是因为离得远。
        - answer: <<times / dimmer>>
          feedback:
            en: That uses the distance factor only once. Brightness falls with its square.
            zh: 距离的倍数只用了一次，而亮度是按它的平方减弱的。
        - answer: <<spread * dimmer>>
          feedback:
            en: That would be right if the far star looked the brighter. It looks fainter, so divide.
            zh: 如果远星看起来更亮才是这样。它看起来更暗，所以要除。
      evidence:
        en: A star's luminosity is proportional to its apparent brightness times the square of its distance.
        zh: 恒星的光度，与它的视亮度和距离平方的乘积成正比。

  - slug: orbits
    title:
      en: Why outer worlds take their time
      zh: 越靠外，为什么转得越慢？
    summary:
      en: Use Kepler's rule to time an orbit, and find out which moon wins the race.
      zh: 用开普勒定律算公转周期，看看哪颗卫星跑得快。
    basic:
      difficulty: 3
      variables:
        - root = one of 2, 3
        - days = 2..10
        - size = root^2
        - factor = root^3
        - period = days * factor
        - require days * size != factor
      text:
        en: 'Two moons circle a planet. The inner one takes **<<days>> days** per orbit. The outer one''s orbit is **<<size>> times as wide**. Kepler''s rule says: take the square root of the size ratio, then cube it, to get the ratio of the orbit times. How many days does the outer moon take?'
        zh: 两颗卫星沿圆轨道绕同一颗行星转。内侧的转一圈要 **<<days>> 天**，外侧的轨道半径是它的 **<<size>> 倍**。根据开普勒定律，把半径之比先开平方、再立方，就得到周期之比。外侧的卫星转一圈要多少天？
      answer: <<period>>
      unit:
        en: days
        zh: 天
      steps:
        - ask:
            en: What is the square root of the size ratio?
            zh: 半径之比的算术平方根是多少？
          answer: <<root>>
          hint:
            en: Which number, multiplied by itself, gives <<size>>?
            zh: 哪个正数自己乘自己等于 <<size>>？
          text:
            en: The square root is <<root>>, since \(<<root>> \times <<root>> = <<size>>\).
            zh: 算术平方根是 <<root>>，因为 \(<<root>> \times <<root>> = <<size>>\)。
        - ask:
            en: How many times as long does the outer moon take?
            zh: 外侧卫星的周期是内侧的几倍？
          answer: <<factor>>
          hint:
            en: To cube a number, multiply it by itself, then by itself again.
            zh: 立方就是把这个数自己乘自己，再乘一次自己。
          text:
            en: It takes \(<<root>> \times <<root>> \times <<root>> = <<factor>>\) times as long.
            zh: 周期是内侧的 \(<<root>> \times <<root>> \times <<root>> = <<factor>>\) 倍。
        - ask:
            en: So how many days does the outer moon take?
            zh: 那么外侧的卫星转一圈要多少天？
          hint:
            en: Scale up the inner moon's time by that factor.
            zh: 用内侧卫星的周期乘这个倍数。
          text:
            en: It takes \(<<days>> \times <<factor>> = <<period>>\) days.
            zh: 转一圈要 \(<<days>> \times <<factor>> = <<period>>\) 天。
      hints:
        - en: The rule gives a ratio, not a number of days. Find the ratio first.
          zh: 定律给出的是倍数，不是天数。先把倍数求出来。
        - en: Take the square root of <<size>>, cube it, and multiply by the inner moon's time.
          zh: 把 <<size>> 开平方，再立方，最后乘内侧卫星的周期。
      explanations:
        - en: An outer moon has further to go, and gravity is weaker out there, so it also moves more slowly. Its orbit time therefore grows faster than its orbit's size.
          zh: 外侧的卫星路程更长，而且那里引力更弱，它走得也更慢。所以周期比轨道半径增长得更快。
        - en: Imagine a race in which the outside lane is longer, and its runner has to walk. That runner loses on both counts.
          zh: 想象一场赛跑，外道不但更长，外道的选手还只能慢慢走。两头都吃亏，一圈自然久得多。
      mistakes:
        - answer: <<days * size>>
          feedback:
            en: That allows for the longer path, but assumes the same speed. The outer moon is slower too.
            zh: 这只考虑了路程变长，却假设速度不变。外侧的卫星走得也更慢。
        - answer: <<days * size^2>>
          feedback:
            en: That squares the size ratio. Take its square root, then cube the result.
            zh: 这是把半径之比平方了。应该先开平方，再立方。
      evidence:
        en: By Kepler's third law, the square of the period is proportional to the cube of the orbit's radius, for small bodies circling the same planet.
        zh: 根据开普勒第三定律，绕同一行星运行的小天体，周期的平方与轨道半径的立方成正比。
    advanced:
      difficulty: 4
      variables:
        - root = 2..4
        - speed = one of 3, 4, 5, 6, 7, 8, 9, 10, 12
        - inner = speed * root
        - require inner <= 30
        - size = root^2
        - factor = root^3
        - require speed != size and speed != factor and speed != root and speed != 3
      text:
        en: One moon circles a giant planet at **<<inner>> km/s**. Another's circular orbit is **<<size>> times as wide**. By Kepler's rule, the ratio of their orbit times is the square root of the size ratio, cubed. How fast does the outer moon move, in km/s?
        zh: 一颗卫星以 **<<inner>> km/s** 的速度绕巨行星做圆周运动，另一颗的圆轨道半径是它的 **<<size>> 倍**。根据开普勒定律，把半径之比先开平方、再立方，就是周期之比。外侧卫星的速度是多少 km/s？
      answer: <<speed>>
      unit: km/s
      steps:
        - ask:
            en: How many times as long is the outer moon's path?
            zh: 外侧卫星一圈的路程是内侧的几倍？
          answer: <<size>>
          hint:
            en: The distance round a circle grows in step with its width.
            zh: 圆的周长和半径成正比。
          text:
            en: Its path is <<size>> times as long.
            zh: 一圈的路程是内侧的 <<size>> 倍。
        - ask:
            en: How many times as much time does it take per orbit?
            zh: 它转一圈的时间是内侧的几倍？
          answer: <<factor>>
          hint:
            en: Take the square root of <<size>>, then cube it.
            zh: 把 <<size>> 开平方，再立方。
          text:
            en: It takes \(<<root>> \times <<root>> \times <<root>> = <<factor>>\) times as much time.
            zh: 时间是内侧的 \(<<root>> \times <<root>> \times <<root>> = <<factor>>\) 倍。
        - ask:
            en: How many times as much time does it need for each kilometre?
            zh: 同样走一千米，它用的时间是内侧的几倍？
          answer: <<root>>
          hint:
            en: Divide the time factor by the path factor.
            zh: 用时间的倍数除以路程的倍数。
          text:
            en: Each kilometre takes it \(<<factor>> \div <<size>> = <<root>>\) times as long.
            zh: 每走一千米，用时是内侧的 \(<<factor>> \div <<size>> = <<root>>\) 倍。
        - ask:
            en: So how fast does the outer moon move?
            zh: 那么外侧卫星的速度是多少？
          hint:
            en: Needing more time for each kilometre means being slower by the same factor.
            zh: 每千米的用时变成几倍，速度就要除以几。
          text:
            en: It moves at \(<<inner>> \div <<root>> = <<speed>>\) km/s. Higher orbits are slower.
            zh: 速度是 \(<<inner>> \div <<root>> = <<speed>>\) km/s。轨道越高，速度越慢。
      hints:
        - en: Speed is distance over time. Which grows more for the outer moon?
          zh: 速度是路程除以时间。对外侧的卫星来说，哪个增加得更多？
        - en: Multiply the inner moon's speed by the path factor, and divide by the time factor.
          zh: 用内侧卫星的速度乘路程的倍数，再除以时间的倍数。
      explanations:
        - en: Moons aren't fixed to a wheel. Each moves at just the speed at which gravity bends its path into a circle, and weaker gravity can hold only a slower moon.
          zh: 卫星并不是固定在转盘上的。它的速度恰好能让引力把路径弯成圆；引力越弱，能拉住的速度就越小。
        - en: Roll a coin into a wide, curved funnel. It drifts lazily round the gently sloping rim, but races round the steep centre.
          zh: 让硬币沿着喇叭形的大漏斗滚动。在平缓的外圈它慢悠悠的，到了陡峭的中心就转得飞快。
      mistakes:
        - answer: <<inner * size>>
          feedback:
            en: That treats the moons like horses on a roundabout, which all finish a lap together. The outer moon takes much longer.
            zh: 这是把卫星当成了同时转完一圈的旋转木马。外侧的卫星转一圈要久得多。
        - answer: <<inner>>
          feedback:
            en: At equal speeds, the time would grow only as much as the path. Kepler's rule makes it grow more.
            zh: 如果速度相同，时间和路程就该按同样的倍数增加。可按开普勒定律，时间增加得更多。
      evidence:
        en: Speed in a circular orbit is circumference divided by period. With Kepler's third law, it is inversely proportional to the square root of the radius.
        zh: 圆轨道上的速度等于周长除以周期。结合开普勒第三定律，速度与半径的平方根成反比。

  - slug: expanding-universe
    title:
      en: Are we at the centre of the universe?
      zh: 我们在宇宙的中心吗？
    summary:
      en: Distant galaxies are all moving away from us. Find out what their astronomers would see.
      zh: 遥远的星系都在远离我们。那里的天文学家又会看到什么？
    basic:
      difficulty: 2
      variables:
        - near = one of 20, 30, 40, 50, 60, 100
        - times = 2..5
        - far = near * times
        - slow = 70 * near
        - fast = 70 * far
        - require slow != fast - slow
      text:
        en: Space stretches evenly, so a distant galaxy's speed away from us is proportional to its distance. Suppose one **<<near>> Mpc** away recedes at **<<slow>> km/s**. How fast does one **<<far>> Mpc** away recede, in km/s? (The megaparsec, Mpc, is a huge unit of distance.)
        zh: 空间在均匀膨胀，所以遥远星系远离我们的速度与距离成正比。假设 **<<near>> Mpc** 外的星系正以 **<<slow>> km/s** 远离我们，那么 **<<far>> Mpc** 外的星系，远离的速度是多少 km/s？（Mpc 即百万秒差距，是很大的距离单位。）
      answer: <<fast>>
      unit: km/s
      steps:
        - ask:
            en: How many km/s of speed does each Mpc of distance add?
            zh: 距离每增加 1 Mpc，速度增加多少 km/s？
          answer: 70
          unit: km/s
          hint:
            en: Share the first galaxy's speed equally over its distance.
            zh: 用第一个星系的速度除以它的距离。
          text:
            en: Each Mpc adds \(<<slow>> \div <<near>> = 70\) km/s.
            zh: 每 Mpc 对应 \(<<slow>> \div <<near>> = 70\) km/s。
        - ask:
            en: How many times as far away is the second galaxy?
            zh: 第二个星系的距离是第一个的几倍？
          answer: <<times>>
          hint:
            en: Divide the larger distance by the smaller.
            zh: 用较远的距离除以较近的距离。
          text:
            en: There is \(<<far>> \div <<near>> = <<times>>\) times as much space between us, all stretching at that rate.
            zh: 我们和它之间的空间是 \(<<far>> \div <<near>> = <<times>>\) 倍，每一段都在同样地膨胀。
        - ask:
            en: So how fast does the second galaxy recede?
            zh: 那么第二个星系远离的速度是多少？
          hint:
            en: Scale the speed up by the same factor as the distance.
            zh: 距离是几倍，速度就是几倍。
          text:
            en: It recedes at \(<<slow>> \times <<times>> = <<fast>>\) km/s.
            zh: 它远离的速度是 \(<<slow>> \times <<times>> = <<fast>>\) km/s。
      hints:
        - en: Every stretch of space between us and a galaxy is growing. What if there is more of it?
          zh: 我们和星系之间的每一段空间都在变长。如果中间的空间更多呢？
        - en: Find the ratio of the distances, and multiply the known speed by it.
          zh: 先求距离之比，再用它乘已知的速度。
      explanations:
        - en: Every large distance grows by the same fraction in the same time. So a longer distance gains more kilometres each second. This is Hubble's law.
          zh: 在同样的时间里，每段遥远的距离都按同样的比例变长。距离越长，每秒增加的千米数就越多。这就是哈勃定律。
        - en: As raisin dough doubles in size, a raisin 1 cm from yours moves 1 cm further off. One that was 7 cm away moves 7 cm in the same time.
          zh: 葡萄干面团发酵，长度变成两倍。原来离你 1 cm 的葡萄干远了 1 cm，离你 7 cm 的却在同样的时间里远了 7 cm。
      mistakes:
        - answer: <<slow>>
          feedback:
            en: Galaxies don't all recede at the same speed. More space between us means more stretching.
            zh: 星系远离的速度并不都一样。中间的空间越多，膨胀得也越多。
        - answer: <<fast - slow>>
          feedback:
            en: That is only how much faster it is than the first galaxy. Count the whole distance from us.
            zh: 这只是它比第一个星系快出的部分。要算从我们这里起的全部距离。
      evidence:
        en: By Hubble's law, recession speed is proportional to distance. The measured rate is about 70 km/s per megaparsec.
        zh: 根据哈勃定律，退行速度与距离成正比。实测值约为每百万秒差距 70 km/s。
    advanced:
      difficulty: 3
      variables:
        - near = 30..60 step 10
        - far = 80..150 step 10
        - slow = 70 * near
        - gap = near + far
        - speed = 70 * gap
      text:
        en: Galaxy P is **<<near>> Mpc** from us, and recedes at **<<slow>> km/s**. Galaxy Q is **<<far>> Mpc** from us in exactly the **opposite direction**. Space stretches evenly everywhere. How fast do astronomers **in galaxy P** find Q receding from them, in km/s? Ignore relativity.
        zh: 星系 P 距离我们 **<<near>> Mpc**，正以 **<<slow>> km/s** 远离我们。星系 Q 在**正好相反的方向**，距离我们 **<<far>> Mpc**。空间处处均匀膨胀。在**星系 P 的天文学家**看来，Q 远离他们的速度是多少 km/s？不考虑相对论效应。
      answer: <<speed>>
      unit: km/s
      steps:
        - ask:
            en: How many km/s of speed does each Mpc add?
            zh: 每 Mpc 的距离，对应多少 km/s 的速度？
          answer: 70
          unit: km/s
          hint:
            en: Use P's speed and its distance from us.
            zh: 用 P 的速度和它到我们的距离来算。
          text:
            en: Each Mpc adds \(<<slow>> \div <<near>> = 70\) km/s, anywhere in the universe.
            zh: 每 Mpc 对应 \(<<slow>> \div <<near>> = 70\) km/s，在宇宙各处都一样。
        - ask:
            en: How many Mpc apart are P and Q?
            zh: P 和 Q 相距多少 Mpc？
          answer: <<gap>>
          hint:
            en: Draw them on a line, with us in between.
            zh: 把它们画在一条直线上，我们在中间。
          text:
            en: They are \(<<near>> + <<far>> = <<gap>>\) Mpc apart.
            zh: 它们相距 \(<<near>> + <<far>> = <<gap>>\) Mpc。
        - ask:
            en: So how fast does Q recede, as seen from P?
            zh: 那么在 P 看来，Q 远离的速度是多少？
          hint:
            en: All the space between them stretches at the rate that you found.
            zh: 它们之间的全部空间，都按你求出的快慢在膨胀。
          text:
            en: It recedes at \(70 \times <<gap>> = <<speed>>\) km/s. They find the same law as we do, so every galaxy seems to be the centre.
            zh: 速度是 \(70 \times <<gap>> = <<speed>>\) km/s。他们发现的规律和我们的一样，所以每个星系都觉得自己在中心。
      hints:
        - en: Astronomers in P feel that they are at rest. What do they see us doing?
          zh: P 的天文学家觉得自己是静止的。在他们看来，我们在怎样运动？
        - en: Find the speed per Mpc, then apply it to the distance from P to Q.
          zh: 先求每 Mpc 对应的速度，再用到 P 和 Q 之间的距离上。
      explanations:
        - en: The expansion has no centre. Whichever galaxy you live in, another's speed depends only on how far it is from you.
          zh: 宇宙膨胀没有中心。不管住在哪个星系，别的星系远离的速度都只取决于它离你多远。
        - en: Put dots on an elastic band and stretch it. An ant on any dot sees all the others move away, and the furthest move fastest.
          zh: 在橡皮筋上画些点，再把它拉长。蚂蚁不管站在哪个点上，都会看到别的点在远离，而且越远的越快。
      mistakes:
        - answer: <<70 * far>>
          feedback:
            en: That is Q's speed away from us. We are not a fixed centre that everyone measures from.
            zh: 这是 Q 远离我们的速度。我们并不是大家都要参照的固定中心。
        - answer: <<70 * (far - near)>>
          feedback:
            en: That would be right if P and Q were on the same side of us. They are on opposite sides.
            zh: 如果 P 和 Q 在我们的同一侧才是这样。它们在相反的方向上。
      evidence:
        en: In a uniform expansion, Hubble's law holds with the same constant for an observer in any galaxy.
        zh: 在均匀膨胀的宇宙中，任何星系里的观察者都会得到同样的哈勃定律和同样的常数。
