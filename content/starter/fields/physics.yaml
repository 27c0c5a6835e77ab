position: 2
title: {en: Physics, zh: 物理}
topics:
  - slug: average-speed
    title:
      en: The average speed trap
      zh: 平均速度的陷阱
    summary:
      en: Find out why the slow part of a journey counts for more than you expect.
      zh: 为什么慢的那段路，比你以为的更拖后腿？
    basic:
      text:
        en: Mia cycles 18 km in 1 hour, then another 24 km in 2 hours. What is her **average speed** for the whole ride, in km/h?
        zh: 小米骑车，先用 1 小时骑了 18 km，又用 2 小时骑了 24 km。她全程的**平均速度**是多少 km/h？
      answer: 14
      unit: km/h
      steps:
        - ask:
            en: How many kilometres does she ride altogether?
            zh: 她一共骑了多少千米？
          answer: 42
          unit: km
          hint:
            en: Add the distances of both parts.
            zh: 把两段路程加起来。
          text:
            en: The whole distance is \(18 + 24 = 42\) km.
            zh: 总路程是 \(18 + 24 = 42\) km。
        - ask:
            en: How many hours does the whole ride take?
            zh: 全程一共用了几小时？
          answer: 3
          unit: h
          hint:
            en: Add the times of both parts.
            zh: 把两段的时间加起来。
          text:
            en: The whole time is \(1 + 2 = 3\) hours.
            zh: 总时间是 \(1 + 2 = 3\) 小时。
        - ask:
            en: So what is her average speed?
            zh: 那么她的平均速度是多少？
          hint:
            en: Share the whole distance equally among the hours.
            zh: 把总路程平均分到每个小时。
          text:
            en: Her average speed is \(42 \div 3 = 14\) km/h.
            zh: 平均速度是 \(42 \div 3 = 14\) km/h。
      hints:
        - en: Treat the ride as a single journey. What two totals describe it?
          zh: 把两段看成一整趟。描述这一趟，需要哪两个总量？
        - en: Divide the total distance by the total time.
          zh: 用总路程除以总时间。
      explanations:
        - en: Average speed is the steady speed that would cover the same distance in the same time. Only the totals matter, however much you sped up or slowed down.
          zh: 平均速度，就是用同样的时间匀速走完同样的路程所需的速度。不管中途快慢怎样变，只看总量。
        - en: It works like average pay. Earn $40 for an hour's work and $10 for another four hours, and you have made $50 in five hours. That is $10 an hour.
          zh: 这就像算平均时薪。先干 1 小时挣了 40 元，又干 4 小时只挣了 10 元，5 小时共 50 元，平均每小时 10 元。
      mistakes:
        - answer: 15
          feedback:
            en: That is halfway between her two speeds. But she spent longer at the slower speed, so it counts for more.
            zh: 这是两个速度的平均数。可她慢骑的时间更长，慢的那段应该占更大的分量。
        - answer: 21
          feedback:
            en: That divides by the number of parts, or by the second part's time. Use the time for the whole ride.
            zh: 这是除以了段数，或者只除以了第二段的时间。要用全程的时间。
    advanced:
      text:
        en: You cycle 30 km to a lake at **10 km/h**, against the wind. You ride back along the same road at **15 km/h**. What is your average speed for the round trip, in km/h?
        zh: 你逆风骑车去 30 km 外的湖边，速度是 **10 km/h**；原路返回时，速度是 **15 km/h**。往返全程的平均速度是多少 km/h？
      answer: 12
      unit: km/h
      steps:
        - ask:
            en: How many hours does the ride to the lake take?
            zh: 去程用了几小时？
          answer: 3
          unit: h
          hint:
            en: Time is distance divided by speed.
            zh: 时间等于路程除以速度。
          text:
            en: The ride out takes \(30 \div 10 = 3\) hours.
            zh: 去程用时 \(30 \div 10 = 3\) 小时。
        - ask:
            en: How many hours does the ride back take?
            zh: 回程用了几小时？
          answer: 2
          unit: h
          hint:
            en: It is the same distance, at the faster speed.
            zh: 路程不变，换成返回时的速度。
          text:
            en: The ride back takes \(30 \div 15 = 2\) hours.
            zh: 回程用时 \(30 \div 15 = 2\) 小时。
        - ask:
            en: How many hours do you ride in all?
            zh: 往返一共骑了几小时？
          answer: 5
          unit: h
          hint:
            en: Add the time out and the time back.
            zh: 把去程和回程的时间加起来。
          text:
            en: You ride for \(3 + 2 = 5\) hours, and most of that is at the slower speed.
            zh: 一共骑了 \(3 + 2 = 5\) 小时，其中大半时间是慢速。
        - ask:
            en: How many kilometres is the round trip?
            zh: 往返一共多少千米？
          answer: 60
          unit: km
          hint:
            en: Count the way there and the way back.
            zh: 去和回都要算上。
          text:
            en: The round trip is \(30 + 30 = 60\) km.
            zh: 往返共 \(30 + 30 = 60\) km。
        - ask:
            en: So what is your average speed for the round trip?
            zh: 那么往返全程的平均速度是多少？
          hint:
            en: Divide the whole distance by the whole time.
            zh: 用总路程除以总时间。
          text:
            en: The average speed is \(60 \div 5 = 12\) km/h, nearer the slower speed.
            zh: 平均速度是 \(60 \div 5 = 12\) km/h，更靠近慢的那个速度。
      hints:
        - en: The distances are equal. Do you spend equally long at each speed?
          zh: 两段路程相同，但两种速度持续的时间也相同吗？
        - en: Find the time for each direction, then use the total distance and the total time.
          zh: 分别求出去程和回程的时间，再用总路程和总时间来算。
      explanations:
        - en: Average speed is total distance over total time. Going slowly uses up more time, so the slow stretch pulls the average towards itself.
          zh: 平均速度是总路程除以总时间。骑得慢就花得久，所以慢的那段会把平均速度往自己这边拉。
        - en: Imagine walking to a distant city and flying home. Nearly all your time goes on walking, so your average is nowhere near halfway between a walker's speed and a plane's.
          zh: 想象你步行去一座很远的城市，再坐飞机回来。时间几乎全花在走路上，平均速度远远到不了步行和飞机速度的正中间。
      mistakes:
        - answer: 12.5
          feedback:
            en: That is halfway between the speeds, which works only if you spend equal time at each. Here it is the distances that are equal.
            zh: 这是两个速度的平均数，只有两段时间相同才能这样算。这里相同的是路程。
        - answer: 6
          feedback:
            en: That is slower than you ever rode. Did you count the distance in both directions?
            zh: 这比你最慢的时候还慢。回程的路程算进去了吗？

  - slug: net-force
    title:
      en: Why you feel lighter in a lift
      zh: 坐电梯为什么会觉得变轻？
    summary:
      en: Use Newton's second law to link pushes and pulls to changes in speed.
      zh: 用牛顿第二定律，把力和速度的变化联系起来。
    basic:
      text:
        en: You pull a **25 kg** sledge across level snow with a horizontal force of **130 N**. Friction pulls back with **30 N**. What is the sledge's acceleration, in m/s²? Use \(F = ma\).
        zh: 你用 **130 N** 的水平力，在平坦的雪地上拉一架 **25 kg** 的雪橇，摩擦力是 **30 N**。雪橇的加速度是多少 m/s²？可以用 \(F = ma\)。
      answer: 4
      unit: m/s²
      steps:
        - ask:
            en: Your pull and friction act in opposite directions. How many newtons are left over?
            zh: 拉力和摩擦力方向相反，抵消之后还剩多少牛？
          answer: 100
          unit: N
          hint:
            en: Friction cancels part of your pull, so subtract it.
            zh: 摩擦力抵消了一部分拉力，所以要相减。
          text:
            en: The net force is \(130 - 30 = 100\) N, forwards.
            zh: 合力是 \(130 - 30 = 100\) N，方向向前。
        - ask:
            en: How many newtons of net force would give this sledge an acceleration of just 1 m/s²?
            zh: 要让这架雪橇产生 1 m/s² 的加速度，需要多少牛的合力？
          answer: 25
          unit: N
          hint:
            en: Put the sledge's mass and \(a = 1\) into \(F = ma\).
            zh: 把雪橇的质量和 \(a = 1\) 代入 \(F = ma\)。
          text:
            en: Each 1 m/s² of acceleration takes \(25 \times 1 = 25\) N.
            zh: 每 1 m/s² 的加速度需要 \(25 \times 1 = 25\) N。
        - ask:
            en: So what is the sledge's acceleration?
            zh: 那么雪橇的加速度是多少？
          hint:
            en: How many times does 25 N fit into the net force?
            zh: 合力是 25 N 的几倍？
          text:
            en: The acceleration is \(100 \div 25 = 4\) m/s².
            zh: 加速度是 \(100 \div 25 = 4\) m/s²。
      hints:
        - en: The \(F\) in \(F = ma\) stands for all the forces combined, not only your pull.
          zh: 公式里的 \(F\) 是合力，不只是你的拉力。
        - en: Take friction away from the pull, then divide what is left by the mass.
          zh: 先用拉力减去摩擦力，再除以质量。
      explanations:
        - en: Only the force left over after opposing forces cancel can change an object's speed. The more mass there is, the less acceleration that net force gives.
          zh: 相反的力互相抵消后，剩下的合力才会改变物体的速度。同样的合力，质量越大，加速度越小。
        - en: Picture a tug of war over a 10 kg box, with 90 N against 20 N. The box moves as if a single 70 N force pulled it, so it accelerates at 7 m/s².
          zh: 想象两人拔河似的拉一个 10 kg 的箱子，一边 90 N，一边 20 N。效果就像只有 70 N 在拉，加速度是 7 m/s²。
      mistakes:
        - answer: 5.2
          feedback:
            en: That uses your whole pull, but friction cancels some of it.
            zh: 这是把拉力全用上了，可摩擦力抵消了一部分。
        - answer: 6.4
          feedback:
            en: That adds friction to your pull. Friction acts against you.
            zh: 这是把摩擦力和拉力相加了。摩擦力的方向和拉力相反。
        - answer: 0.25
          feedback:
            en: That divides mass by force. More force should give more acceleration, so turn it the other way up.
            zh: 这是用质量除以力。力越大加速度应该越大，所以除反了。
    advanced:
      text:
        en: Leo, whose mass is **60 kg**, stands in a lift. It is **going up but slowing down**, losing 2 m/s of speed every second. With how many newtons does the floor push on him? Take \(g\) as 10 N/kg.
        zh: 质量为 **60 kg** 的小李站在电梯里。电梯正在**减速上升**，速度每秒减小 2 m/s。地板对他的支持力是多少牛？\(g\) 取 10 N/kg。
      answer: 480
      unit: N
      steps:
        - ask:
            en: With how many newtons does gravity pull Leo down?
            zh: 小李受到的重力是多少牛？
          answer: 600
          unit: N
          hint:
            en: Weight is mass times \(g\).
            zh: 重力等于质量乘 \(g\)。
          text:
            en: Gravity pulls him down with \(60 \times 10 = 600\) N, whatever the lift does.
            zh: 不管电梯怎样运动，重力都是 \(60 \times 10 = 600\) N，方向向下。
        - ask:
            en: How big a net force does it take to change his speed at that rate?
            zh: 要让他的速度这样变化，合力的大小是多少牛？
          answer: 120
          unit: N
          hint:
            en: Losing 2 m/s every second is an acceleration of size 2 m/s². Use \(F = ma\).
            zh: 速度每秒减小 2 m/s，加速度的大小就是 2 m/s²。再用 \(F = ma\)。
          text:
            en: The net force is \(60 \times 2 = 120\) N. It points down, because it is slowing an upward motion.
            zh: 合力是 \(60 \times 2 = 120\) N。它在使向上的运动变慢，所以方向向下。
        - ask:
            en: So how hard does the floor push on him?
            zh: 那么地板对他的支持力是多少？
          hint:
            en: Gravity must beat the floor's push by exactly the net force.
            zh: 重力比支持力大，大出的部分正好是合力。
          text:
            en: The floor pushes with \(600 - 120 = 480\) N. That is less than his weight, so he feels lighter.
            zh: 支持力是 \(600 - 120 = 480\) N，比重力小，所以他觉得自己变轻了。
      hints:
        - en: Two forces act on Leo. To slow him on the way up, which of them must be bigger?
          zh: 小李受两个力。要让他在上升中慢下来，哪个力必须更大？
        - en: Find his weight, and the net force from \(F = ma\). The floor's push makes up the difference.
          zh: 先求重力，再用 \(F = ma\) 求合力。支持力就是两者的差。
      explanations:
        - en: The net force points the way that the velocity is changing, which need not be the way you are moving. To slow down, you need a net force against your motion.
          zh: 合力的方向是速度变化的方向，不一定是运动的方向。要减速，合力就得和运动方向相反。
        - en: Throw a ball straight up. It keeps rising after it leaves your hand, yet the only force on it points down. That is why it slows, and Leo is in a gentler version of the same situation.
          zh: 把球竖直向上抛。离手后它还在上升，受的力却是向下的，所以越来越慢。小李的情况类似，只是没那么剧烈。
      mistakes:
        - answer: 720
          feedback:
            en: That would make him go up faster and faster. Moving up doesn't mean that the net force is upward, and he is slowing down.
            zh: 这样他会越升越快。向上运动不代表合力向上，他正在减速。
        - answer: 48
          feedback:
            en: That is what bathroom scales would show in kilograms. The question asks for a force in newtons.
            zh: 这是体重秤上会显示的千克数。题目问的是力，单位是牛。
