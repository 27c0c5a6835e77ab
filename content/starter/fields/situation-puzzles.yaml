position: 13
title: {en: Situation puzzles, zh: 情境谜题}
topics:
  - slug: evening-music
    title: {en: Evening music, zh: 傍晚的琴声}
    summary: {en: A fine pianist keeps making one mistake., zh: 琴弹得很好的人，总犯同一个错。}
    puzzle:
      difficulty: 3
      text:
        en: Every evening a fine pianist plays the same piece at home, and gets the same note wrong. Tonight he played it just as he always does. Then he sat still for a moment, ran out of the door in his slippers, and was soon phoning a doctor. He felt perfectly well. Why?
        zh: 一位琴艺很好的钢琴家每天傍晚都在家弹同一首曲子，每次都弹错同一个音。今晚他弹得和平时一模一样。弹完，他静静坐了一会儿，穿着拖鞋就跑出了门，不久便打电话请医生。可他自己一点儿也没有不舒服。这是为什么？
      answer:
        en: His old piano teacher lives alone upstairs, and is too proud to let anyone check on her. She cannot bear a wrong note, and always thumps on the floor when she hears one. So he plays one on purpose every evening, and her thump tells him that she is well. Tonight no thump came. He ran upstairs, found her in bed with a fever, and called a doctor. She was thumping again within a week.
        zh: 他年迈的钢琴老师独自住在楼上，性子要强，不许别人天天来探望。她最听不得错音，一听到就要敲地板。于是他每晚故意弹错一个音，听见敲地板，就知道老师平安。今晚楼上没有动静。他跑上去，发现老师发烧躺在床上，便请来了医生。不到一个星期，老师又能敲地板了。
      steps:
        - en: He plays the wrong note on purpose, because a neighbour always reacts to it.
          zh: 他是故意弹错的，因为有位邻居每次都会对错音作出反应。
        - en: The reaction is his way of checking that the neighbour is well.
          zh: 他靠这个反应确认邻居平安。
        - en: Tonight there was no reaction, and the doctor was for the neighbour.
          zh: 今晚没有反应，医生是为那位邻居请的。

  - slug: one-minute-loan
    title: {en: The shortest loan, zh: 最短的借阅}
    summary: {en: A library book goes out and comes straight back., zh: 一本书刚借出，就还了回来。}
    puzzle:
      difficulty: 2
      text:
        en: Once a year, Lena borrows the same library book and returns it a minute later, unopened. It is about drains, which bore her. She would be very sorry to forget, and she hopes that one person never finds out. Why does she do it?
        zh: 小蕾每年都去图书馆借同一本书，一分钟后就还回去，连翻都不翻。书是讲下水道的，她毫无兴趣。可这件事她生怕忘了，还希望有个人永远不要知道。她为什么这样做？
      answer:
        en: Her grandfather, a retired plumber, wrote the book. He is proud that the library still keeps it, and often goes to see it on the shelf. But the library clears out any book that nobody has borrowed for a year, and nobody else ever borrows this one. Lena's loan keeps it there. She does not want him to learn that she is its only borrower.
        zh: 这本书是她当过管道工的爷爷写的。图书馆至今还收着它，爷爷很自豪，常去书架前看看。可图书馆会清理掉一整年没人借的书，而这本书从来没有别人借。小蕾借一次，书就能再留一年。她不想让爷爷知道，借书的只有她一个。
      steps:
        - en: The library removes books that nobody borrows, and her loan keeps this one on the shelf.
          zh: 图书馆会清理没人借的书，她借一次就能让书留在架上。
        - en: Someone she loves wrote the book, and she is sparing that person's feelings.
          zh: 书是她的亲人写的，她不想让这位亲人难过。

  - slug: supper-time
    title: {en: Supper time, zh: 开饭时间}
    summary: {en: The noodles used to be ready on time., zh: 从前，面条总是刚好出锅。}
    puzzle:
      difficulty: 3
      text:
        en: Mia comes home at a different time each day and never phones ahead, yet her grandfather always had her noodles ready just as she walked in. Then the town bought new buses, and now the noodles are never ready. The route and the timetable are the same. Her grandfather can neither see nor hear the buses, and never could. What happened?
        zh: 米娅每天回家的时间都不一样，也从不提前打电话，可她一进门，爷爷煮的面总是刚好出锅。后来镇上换了新公交车，面就再也没有准时过。线路和时刻表都没变，爷爷在家里也一向看不见、听不到公交车。这是怎么回事？
      answer:
        en: They live at the edge of town, and buses pull up at their distant stop only to let Mia off. The family dog could hear the old, noisy ones stop there. The dog would run to the door, and her grandfather, seeing that, would put the noodles on. They cooked while she walked home. The new buses are electric and quiet, so the dog no longer knows that she is coming.
        zh: 他们住在镇子边上，远处那个车站只有米娅下车时公交车才会停。旧车声音大，家里的狗一听见车靠站，就跑到门口等着。爷爷看见狗跑过去就下面，米娅走到家，面正好煮熟。新车是电动的，很安静，狗听不见，也就不知道她快到家了。
      steps:
        - en: A pet could hear the old bus arrive, and her grandfather started cooking when he saw the pet react.
          zh: 家里的宠物听得见旧公交车到站，爷爷看到它的反应就开始煮面。
        - en: The new buses are too quiet for the pet to hear.
          zh: 新公交车太安静，宠物听不见了。

  - slug: twelve-pieces
    title: {en: Twelve pieces, zh: 十二块拼图}
    summary: {en: A present arrives with parts missing., zh: 一份缺了点东西的礼物。}
    puzzle:
      difficulty: 3
      text:
        en: Nora bought her father a jigsaw, and took out twelve pieces before she gave it to him. Because of this, two months later she had to order a much bigger cake than she had planned. She was delighted. Why?
        zh: 诺拉给爸爸买了一盒拼图，送出去之前先拿走了十二块。就因为这个，两个月后她订蛋糕时，不得不订一个比原计划大得多的。她却高兴极了。这是为什么？
      answer:
        en: Her father had just moved to her town, knew nobody and would not go out. He cannot bear to leave a jigsaw unfinished. Nora left each missing piece with a different neighbour, and gave him the addresses. He had to knock on twelve doors, was asked in for tea, and made friends. When his birthday came, he invited them all.
        zh: 爸爸刚搬到她住的小镇，谁也不认识，整天不肯出门。可他最受不了拼图拼不完。诺拉把那十二块分别寄放在十二位邻居家，再把门牌号告诉他。他只好挨家敲门，被请进去喝茶聊天，就这样交上了朋友。到他过生日时，他把大家都请来了。
      steps:
        - en: She left the pieces with other people, so that her father had to meet them to finish the jigsaw.
          zh: 她把那几块拼图放在别人那里，爸爸想拼完就得去见这些人。
        - en: Her father had been lonely, and made friends in this way.
          zh: 爸爸原本很孤单，因此交到了朋友。
        - en: The new friends came to his party, so the cake had to be bigger.
          zh: 新朋友们来参加他的聚会，所以蛋糕得更大。

  - slug: thirty-pages
    title: {en: Thirty pages, zh: 三十份作业}
    summary: {en: The least impressive homework does best., zh: 最不起眼的作业得了最高分。}
    puzzle:
      difficulty: 2
      text:
        en: Twenty-nine children handed in neat, accurate drawings of just what the teacher had asked for. One boy handed in a page shaded grey all over, with nothing else on it. The teacher, who is known for being fair, passed only him. Why?
        zh: 二十九个孩子交上来的画又工整又准确，画的正是老师要求的东西。只有一个男孩把整张纸涂成灰色，别的什么也没画。一向公正的老师却只给了他一个人合格。这是为什么？
      answer:
        en: The science homework was to go outside on Tuesday night, look at the moon, and draw what you saw. Thick cloud covered the town all that night. The twenty-nine had copied the right shape from a book or a calendar without looking. Only the boy had gone out and honestly drawn what he saw.
        zh: 科学课的作业是：星期二晚上到屋外观察月亮，把看到的画下来。那天整夜阴云密布。二十九个孩子根本没去看，是照着书或日历画出了正确的月相。只有那个男孩真的出了门，老老实实画下了自己看到的样子。
      steps:
        - en: The task was to look at the moon, or the night sky, and draw what they saw.
          zh: 作业是观察月亮（或夜空），画下亲眼所见。
        - en: Cloud hid it, so the grey page was the only honest one, and the others had copied or made theirs up.
          zh: 那晚被云遮住了，所以只有灰色的那张是如实画的，其他人都是照抄或编的。

  - slug: cold-dinners
    title: {en: Cold dinners, zh: 凉了的晚饭}
    summary: {en: One man's chore spoils other people's dinner., zh: 一个人干了点活，别人的晚饭却凉了。}
    puzzle:
      difficulty: 2
      text:
        en: A farmer spent a weekend on a job at home. For the next few weeks, dinner kept going cold at a guesthouse three kilometres away. The farmer supplies nothing to the guesthouse, and blocked no road. Its owner solved the problem by changing one word. What was going on?
        zh: 一位农夫花了一个周末在自己家干活。此后几个星期，三公里外一家民宿的晚饭总是放到凉。农夫不给民宿供应任何东西，也没有挡住哪条路。后来，民宿老板只改了一个词，问题就解决了。这是怎么回事？
      answer:
        en: The directions that the guesthouse sends out said, "Turn left at the yellow house." That house is the farmer's, and he had painted it blue. New guests drove past the turning, got lost and arrived late for dinner. After that they knew the way. The owner changed "yellow" to "blue".
        zh: 民宿发给客人的路线说明里写着“看到黄色的房子左转”。那正是农夫的家，而他把房子刷成了蓝色。新来的客人错过路口，绕来绕去，赶不上晚饭；来过一次，就认得路了。老板把“黄色”改成了“蓝色”。
      steps:
        - en: The farmer painted his house, or another building, a different colour.
          zh: 农夫把自家的房子刷成了别的颜色。
        - en: The guesthouse's directions used it as a landmark, so new guests got lost and arrived late.
          zh: 民宿的路线说明拿它当路标，新客人因此迷路迟到。

  - slug: tea-for-three
    title: {en: Tea for three, zh: 请三位喝茶}
    summary: {en: A vet tries an unusual treatment., zh: 兽医用了一个不寻常的办法。}
    puzzle:
      difficulty: 3
      text:
        en: In one month, three strangers each came to a vet with the same worry. Each had done everything right, and each was telling the truth. The vet gave no medicine and no new advice. She just invited the three to tea together, and the trouble soon cleared up. Why did that work?
        zh: 一个月里，三个互不相识的人先后来找同一位兽医，担心的是同一件事。他们都照料得很得当，说的也都是实话。兽医没有开药，也没有给新的建议，只是请三个人一起喝了顿茶，问题很快就解决了。这是为什么？
      answer:
        en: Each had brought in a cat that kept getting fatter on a sensible amount of food. The vet recognised it as the same cat under three names. It strolled between three homes, and each person thought it was theirs and fed it a full day's meals. Over tea they found out, and agreed to take turns.
        zh: 三个人各自带来一只猫，都说喂得不多，猫却越来越胖。兽医认出那其实是同一只猫，只是有三个名字。它轮流在三户人家出入，每家都以为它是自己的猫，都喂足了一天的量。喝茶时大家才弄明白，于是商量好轮流喂。
      steps:
        - en: All three had brought the same animal, each thinking that it was theirs alone.
          zh: 三个人带来的是同一只动物，各自都以为它只属于自己。
        - en: It was overweight because all three fed it, and meeting let them stop that.
          zh: 三家都在喂，所以它太胖了；见面之后就不再重复喂了。

  - slug: first-prize
    title: {en: First prize, zh: 第一名}
    summary: {en: The worst entry wins., zh: 最差的作品得了奖。}
    puzzle:
      difficulty: 3
      text:
        en: Ada arrived last at a contest, got the spot that nobody wanted, and made by far the worst entry. Nobody cheated or dropped out. The judge, who had never met her, gave her first prize and then apologised to everybody else. Why?
        zh: 阿达最后一个赶到比赛现场，只分到谁都不要的位置，做出的作品也比别人差得多。没有人作弊，也没有人退赛。评委和她素不相识，却把第一名给了她，然后向其他所有人道歉。这是为什么？
      answer:
        en: It was a sandcastle contest. The others took the firm, damp sand near the sea, and Ada was left with dry, crumbly sand at the top of the beach. The judge turned up two hours late. By then the tide had washed away every castle but hers, so he apologised for being late.
        zh: 这是一场堆沙堡比赛。别人都占了靠海的位置，那里的沙又湿又结实；阿达只能在沙滩最高处用松散的干沙堆。评委迟到了两个小时，这时潮水已经把别的沙堡全冲走了，只剩下她的。评委是为自己迟到而道歉。
      steps:
        - en: They were building with sand on a beach, and her spot was the farthest from the sea.
          zh: 比赛是在海滩上堆沙，她的位置离海最远。
        - en: The tide washed away all the other entries.
          zh: 潮水冲走了其他所有作品。
        - en: That happened before the judging because the judge was late.
          zh: 因为评委迟到，评分之前作品就被冲走了。

  - slug: the-long-queue
    title: {en: The long queue, zh: 门前的长队}
    summary: {en: A busy-looking bakery is in trouble., zh: 看着很红火的面包店快撑不下去了。}
    puzzle:
      difficulty: 2
      text:
        en: There was a long queue outside the bakery every morning, and the baker was going broke. His bread was good, and he made a profit on every loaf. With his last savings he paid for something that he would never own or use. The queue vanished, and his sales doubled. How?
        zh: 面包店门口每天早上都排着长队，店主却快要破产了。他的面包很好吃，每卖一个也都有钱赚。他拿出最后的积蓄，出钱添了一样东西，那东西不归他，他自己也用不着。结果长队不见了，销量却翻了一倍。这是怎么回事？
      answer:
        en: The people in the queue were waiting for the ferry. The landing had no shelter, so they lined up under the bakery's awning, out of the sun and rain. Passers-by took them for customers, thought that the wait would be long, and bought their bread elsewhere. The baker paid for a public shelter at the landing. The passengers moved there, and people could see that his shop had no wait.
        zh: 排队的人是在等渡船。码头没有遮挡，他们就排在面包店的雨棚下躲太阳、躲雨。路人以为这些人都是买面包的，嫌要等太久，便去了别家。店主出钱在码头修了一座公用的候船亭。乘客都挪了过去，大家这才发现，在他店里买面包根本不用等。
      steps:
        - en: The people were not queuing for bread, but waiting for something else, such as a ferry or a bus.
          zh: 排队的人不是来买面包的，而是在等别的，比如渡船或公交车。
        - en: The queue put real customers off.
          zh: 长队把真正的顾客吓跑了。
        - en: He paid for a shelter, so that those people waited somewhere else.
          zh: 他出钱修了遮阳避雨的地方，那些人就去别处等了。

  - slug: breakfast-lesson
    title: {en: Just as she said, zh: 照奶奶说的做}
    summary: {en: The same recipe gives two results., zh: 同样的做法，两样的结果。}
    puzzle:
      difficulty: 3
      text:
        en: Wei boiled eggs exactly as his grandmother had told him to, with her pan and her stove. Hers were always firm, and his were always runny. Then he went to a friend's wedding, where no eggs were served and nobody spoke of cooking. His eggs have been perfect ever since. Why?
        zh: 小伟完全照奶奶说的方法煮鸡蛋，用的也是奶奶的锅和灶。可奶奶煮的总是全熟，他煮的总是稀的。后来他参加了一场朋友的婚礼，席上没有鸡蛋，也没人聊做饭。从那以后，他煮的蛋次次都正好。这是为什么？
      answer:
        en: His grandmother uses no clock. She told him to boil the eggs for as long as it takes to sing a certain old song twice. Wei knew only its first verse, and thought that was the whole song. At the wedding the band played it, and he found out that it has four verses. Now he sings them all, so the eggs cook for long enough.
        zh: 奶奶煮蛋不看钟。她告诉小伟，把某首老歌唱两遍，蛋就好了。小伟只会第一段，还以为整首歌就这么长。婚礼上乐队演唱了这首歌，他才知道原来一共有四段。现在他把四段唱全，煮蛋的时间就够了。
      steps:
        - en: The eggs were timed by singing a song.
          zh: 煮蛋是靠唱一首歌来计时的。
        - en: He knew only part of the song, so he stopped too soon.
          zh: 他只会这首歌的一部分，所以煮的时间太短。
        - en: He heard the whole song at the wedding.
          zh: 他在婚礼上听到了完整的歌。

  - slug: the-favourite
    title: {en: The favourite, zh: 最受欢迎的画}
    summary: {en: A painting loses its admirers., zh: 一幅画忽然没人看了。}
    puzzle:
      difficulty: 3
      text:
        en: More visitors stopped in front of one small painting than anywhere else in the museum, above all on windy days. The proud director paid to have it shown at its best, in the very same spot. Now it can be seen better than ever, and hardly anyone stops. Why?
        zh: 博物馆里有一幅小画，在它面前停步的人比哪儿都多，刮风的日子尤其多。馆长很得意，花钱改善了它的展示效果，位置一点儿没动。如今这幅画看得比从前清楚多了，却几乎没人停步。这是为什么？
      answer:
        en: The painting is very dark, and hung just inside the entrance behind shiny glass, so it worked as a mirror. People coming in from the wind stopped there to tidy their hair. The director had it fitted with glass that does not reflect. Now visitors see only the painting, which never interested them.
        zh: 这幅画颜色很暗，挂在一进门的地方，外面罩着反光的玻璃，正好能当镜子。被风吹乱头发的人一进来，就在它面前整理一下。馆长给它换上了不反光的玻璃。现在大家只看得见画了，而他们对画本来就没兴趣。
      steps:
        - en: Visitors used the painting's glass as a mirror, to tidy themselves after the wind.
          zh: 参观者把画上的玻璃当镜子，整理被风吹乱的仪容。
        - en: The improvement got rid of the reflection.
          zh: 改善展示之后，反光没有了。

  - slug: from-the-train
    title: {en: From the train, zh: 车窗外的一眼}
    summary: {en: A lost key turns up months later., zh: 丢了几个月的钥匙找到了。}
    puzzle:
      difficulty: 3
      text:
        en: In spring, Ivy lost a small key somewhere in a huge meadow, and searched all day in vain. In late summer she glanced at the meadow from a passing train, far too far away to see a key, and knew just where it was. Nobody had found it, moved it or marked the place. How did she know?
        zh: 春天，小艾在一大片草地上丢了一把小钥匙，找了一整天也没找到。夏末，她坐火车路过，远远朝草地望了一眼。那么远根本看不见钥匙，她却立刻知道钥匙在哪儿了。这期间没有人发现过它、动过它，也没有人做记号。她是怎么知道的？
      answer:
        en: She had put the key in a paper bag of sunflower seeds that she was taking home to plant, and had dropped the whole bag in the long grass. Rain rotted the paper and the seeds sprouted. By late summer one clump of tall sunflowers stood in the meadow, and the key lay at its foot.
        zh: 她当时把钥匙放在一个纸袋里，袋里装着准备带回家种的向日葵种子，结果整袋都掉进了草丛。雨水泡烂了纸袋，种子发了芽。到了夏末，草地上孤零零地长出一丛高高的向日葵，钥匙就在它们脚下。
      steps:
        - en: The key was lost together with some seeds.
          zh: 钥匙是和一些种子一起丢的。
        - en: The seeds grew into plants that stood out from far away, and showed the place.
          zh: 种子长成了远远就能认出的植物，标出了位置。

  - slug: better-marks
    title: {en: Better marks, zh: 成绩变好了}
    summary: {en: Good news at school worries a teacher., zh: 学生进步了，老师却担心起来。}
    puzzle:
      difficulty: 4
      text:
        en: During the holidays, Zoe's mother filled in a form at a government office. The next term Zoe's marks shot up, though she had the same home, class and teacher, and worked no harder. The marks were honestly earned. When the teacher realised why, she sent home a worried note. What had happened?
        zh: 假期里，小雨的妈妈去政府部门填了一张表。新学期，小雨的成绩突飞猛进，可她没搬家、没换班、没换老师，也没比以前更用功，分数都是她自己考出来的。老师想明白原因后，反倒担心地给家长写了张字条。这是怎么回事？
      answer:
        en: The form changed Zoe's surname from Young to her mother's, Adams. The class is seated in alphabetical order, so she moved from the back row to the front. Zoe is short-sighted, which nobody had noticed, and for the first time she could read the board. The note said that she should have her eyes tested.
        zh: 那张表是给小雨改姓的，她从姓“朱”改成随妈妈姓“安”。班里按姓氏拼音排座位，她就从最后一排换到了第一排。小雨其实近视，只是一直没人发现，这下她头一回看清了黑板。老师在字条上请家长带她去检查视力。
      steps:
        - en: The form changed her name.
          zh: 那张表改了她的姓名。
        - en: Seats go by name, so she moved to the front of the class.
          zh: 座位按姓名排，她因此坐到了前排。
        - en: She has poor eyesight, and could not see the board before.
          zh: 她视力不好，以前看不清黑板。

  - slug: a-model-patient
    title: {en: A model patient, zh: 模范病人}
    summary: {en: A kind present changes a doctor's mind., zh: 一份好心的礼物让医生改了看法。}
    puzzle:
      difficulty: 3
      text:
        en: All autumn, a doctor praised Mrs Lin for following his advice so well. She was puzzled, but pleased. In December she brought a present for him and one for each of his eleven nurses. He thanked her, looked at the pile, and realised that she had not followed his advice at all. She had never lied or tried to fool him. How did he know?
        zh: 整个秋天，医生都夸林奶奶很听医嘱。她有点纳闷，不过挺高兴。十二月，她给医生和十一位护士每人带来一份礼物。医生道了谢，看着那堆礼物，忽然明白她根本没照医嘱做。可她从没撒过谎，也没想过要骗他。医生是怎么知道的？
      answer:
        en: He had told her to walk more, and had given her a step counter to wear on her wrist. It showed thousands of steps a day. The presents were twelve long scarves that she had knitted herself. She had spent the autumn in her armchair, and the counter had taken each movement of her knitting hand for a step.
        zh: 医生嘱咐她多走路，还给了她一个戴在手腕上的计步器，上面每天都显示好几千步。她带来的礼物是十二条亲手织的长围巾。原来她整个秋天都坐在椅子上织毛线，手每动一下，计步器就当成走了一步。
      steps:
        - en: She was meant to walk or exercise, and the doctor went by a step counter that she wore.
          zh: 医嘱是多走路或多运动，医生看的是她戴的计步器。
        - en: She had made the presents by hand, by knitting or the like, and the counter took those movements for steps.
          zh: 礼物是她亲手做的（如织毛线），计步器把手的动作当成了步数。

  - slug: sports-day
    title: {en: A little slower, zh: 慢了一点点}
    summary: {en: Every runner's time gets worse at once., zh: 所有人的成绩同时变差了。}
    puzzle:
      difficulty: 4
      text:
        en: A school bought a cheap piece of cloth. From that day, every pupil's time for the hundred metres was slightly worse. No runner wore it, touched it or even looked at it, and the track and the stopwatch were the same. The sports teacher said that it was an improvement. Why?
        zh: 学校买了一块不值钱的布。从那天起，每个学生的百米成绩都慢了一点点。跑步的人没有穿它、碰它，连看都没看它一眼，跑道和秒表也都没换。体育老师却说这是个进步。这是为什么？
      answer:
        en: The cloth is a flag, which the starter now drops as he blows his whistle. The timekeeper stands at the finish, and used to start the watch on hearing the whistle. Sound takes about a third of a second to travel that far, so the watch always started late and flattered everyone. Now she starts it on seeing the flag. The pupils run as fast as ever, and their times are at last correct.
        zh: 那块布是一面旗，发令员现在一边吹哨一边挥旗。计时员站在终点，以前是听到哨声才按表。声音传过一百米大约要三分之一秒，所以表总是按晚了，人人的成绩都显得更好。现在她一看到旗动就按表。学生们跑得和从前一样快，只是成绩终于准了。
      steps:
        - en: The cloth is a flag or other visible signal that tells the timekeeper when the race starts.
          zh: 那块布是旗子之类的信号，让计时员看到比赛开始。
        - en: The timekeeper used to go by a sound, which took time to reach the finish, so the old times were too short.
          zh: 以前计时员听声音按表，声音传到终点需要时间，所以旧成绩偏快。

  - slug: not-thirsty
    title: {en: Not thirsty, zh: 并不口渴}
    summary: {en: A boy keeps buying what he does not want., zh: 男孩总在买自己不想要的东西。}
    puzzle:
      difficulty: 2
      text:
        en: For nine days running, Omar bought water from the same machine, though he was not thirsty and there was a cheaper machine beside it. There was no prize to be won. On the tenth day he cheered, ran home without the bottle, and crept into his sister's room. He never used the machine again. Why?
        zh: 一连九天，小马都在同一台售货机上买水，可他并不渴，旁边那台还更便宜，买水也没有什么抽奖。第十天，他欢呼一声，连水都没拿就跑回家，悄悄溜进了姐姐的房间。此后他再也没用过那台售货机。这是为什么？
      answer:
        en: While his sister was away at camp, Omar had borrowed a coin from her desk and spent it in that machine. Then he learned that it was her lucky coin, with a dot of red paint on it. So each day he paid with a banknote, to make the machine give change. On the tenth day her coin came out, and he put it back.
        zh: 姐姐去夏令营时，小马从她桌上拿了一枚硬币，投进了那台售货机。后来他才知道，那是姐姐的幸运硬币，上面点着一点红漆。于是他每天都用纸币买水，好让机器找零。第十天，那枚硬币终于被找了出来，他赶紧放回了原处。
      steps:
        - en: He had spent a special coin of his sister's in that machine.
          zh: 他把姐姐一枚特别的硬币花在了那台售货机里。
        - en: He kept buying in order to get change, until that very coin came out.
          zh: 他不停地买是为了拿找零，直到那枚硬币被找出来。

  - slug: moving-day
    title: {en: Moving day, zh: 搬家那天}
    summary: {en: Two strong men make hard work of a job., zh: 两个壮汉干得格外吃力。}
    puzzle:
      difficulty: 2
      text:
        en: The flat was completely empty, the van was loaded, and the family was late. Yet the two removal men went back upstairs, came down very slowly, groaning, and rearranged the van to leave a large gap. Neither was hurt. The father, who pays by the hour, gave them a big tip. Why?
        zh: 屋子已经搬得空空荡荡，货车装好了，这家人也快来不及了。两个搬家工人却又上了楼，哼哧哼哧、一步一挪地走下来，还把车厢重新整理一番，腾出一大块空位。两人都没有受伤。搬家是按小时收费的，这家的爸爸却额外给了他们一大笔小费。这是为什么？
      answer:
        en: The family's four-year-old daughter refused to leave without her imaginary elephant, who was afraid of the stairs. Nothing that her parents said would move her. So the men pretended to carry the elephant down, and made room for it in the van. She then climbed happily into the car.
        zh: 这家四岁的小女儿有一头想象出来的大象。她说大象不敢下楼梯，大象不走，她也不走，爸爸妈妈怎么劝都没用。于是两个工人假装把大象抬下楼，又在车厢里给它腾出地方。小女孩这才高高兴兴地上了车。
      steps:
        - en: The men were pretending to carry a child's imaginary friend or animal.
          zh: 工人是在假装搬一个孩子想象中的朋友或动物。
        - en: The child would not leave without it.
          zh: 不带上它，孩子就不肯走。

  - slug: the-right-page
    title: {en: The right page, zh: 就是这一页}
    summary: {en: A man finds his place in a book that he cannot read., zh: 看不懂的书，他却翻对了地方。}
    puzzle:
      difficulty: 3
      text:
        en: Tom borrowed a thick old book in a language that he cannot read. It has no pictures, bookmarks or notes, and nobody had told him where to look. Within a minute he had found the one page that he needed. That evening his wife cried for joy. What had he done?
        zh: 汤姆借来一本又厚又旧的书，上面的文字他一个也不认识。书里没有图，没有书签，没有批注，也没人告诉他该看哪里。可不到一分钟，他就找到了自己要的那一页。当晚，他的妻子高兴得哭了。他做了什么？
      answer:
        en: His wife grew up abroad, and missed a dish that her mother had cooked for her every week. Tom did not know its name, and wanted to surprise her. He borrowed her mother's cookbook and looked for the page with the most splashes and stains, since that recipe had been cooked most often. He had the page translated, and made the dish for dinner.
        zh: 妻子在国外长大，一直想念小时候妈妈每个星期都给她做的一道菜。汤姆不知道菜名，又想给她一个惊喜。他借来岳母的菜谱，专找油点和污渍最多的那一页，因为那道菜一定做得最勤。他请人把这一页翻译出来，晚饭时做出了这道菜。
      steps:
        - en: The book was a cookbook from his wife's family, and he made a dish that she loved.
          zh: 那是妻子娘家的菜谱，他做了一道她心爱的菜。
        - en: He chose the most stained page, because that recipe had been cooked most often.
          zh: 他挑的是污渍最多的一页，因为那道菜做得最多。

  - slug: more-stars
    title: {en: More stars, zh: 星星变多了}
    summary: {en: An hour's work next door changes the view., zh: 邻居家动了点小工程，景色就变了。}
    puzzle:
      difficulty: 4
      text:
        en: A man paid a carpenter to do an hour's work at his neighbour's house. The carpenter touched nothing electrical, cut no tree, and neither put up nor took down anything that blocks a view. Since then the man has seen far more stars from his garden, and the neighbour has slept better. What was the work, and why did it help?
        zh: 一个人出钱请木匠到邻居家干了一小时的活。木匠没碰任何电器，没砍树，也没有装上或拆掉什么遮挡视线的东西。从那以后，这个人在自家院子里看到的星星多了许多，邻居也睡得更香了。木匠干了什么？为什么会有这样的效果？
      answer:
        en: The neighbour's cat used to pace outside her back door at night, mewing to be let in. Its pacing kept setting off her motion-sensing lamp, whose glare spoiled the man's stargazing. The carpenter fitted a cat flap. Now the cat goes straight in, the lamp stays off, and nobody is woken.
        zh: 邻居的猫夜里总在后门外走来走去，喵喵叫着要进屋。它一走动，门口的感应灯就亮，晃得这个人没法看星星。木匠在门上装了一个猫洞。现在猫自己就能进屋，灯不再亮个不停，邻居也不会被吵醒了。
      steps:
        - en: A pet that was shut outside kept setting off a motion-sensing light, which hid the stars.
          zh: 被关在门外的宠物不断触发感应灯，灯光让人看不清星星。
        - en: The carpenter fitted a pet door, so that it can let itself in.
          zh: 木匠装了宠物门，它可以自己进屋了。

  - slug: never-better
    title: {en: Never better, zh: 最出色的一次}
    summary: {en: A missed afternoon turns out well., zh: 误了一下午的工，结果却不坏。}
    puzzle:
      difficulty: 3
      text:
        en: Paolo went home for lunch, fell asleep, and missed a whole afternoon's work. No person or machine stood in for him, and he sells no goods or recordings. Yet he earned more than on any afternoon before, and people said that he had never been better. He was rather hurt. Why?
        zh: 保罗回家吃午饭，不小心睡着了，整个下午都没去工作。没有人替他，也没有机器替他，他既不卖东西，也不卖录音录像。可那天下午他挣得比以往哪天都多，大家还说他从没这么出色过。他听了心里挺不是滋味。这是为什么？
      answer:
        en: Paolo performs in the square as a living statue. To keep his place over lunch, he left his silver costume and mask there on a shop dummy, with his collecting box still in front. Passers-by took the dummy for him, marvelled that he could keep so still for hours, and filled the box. He was hurt that a dummy did his job better.
        zh: 保罗是在广场上扮“活雕像”的街头艺人。为了在午饭时占住位置，他把银色的服装和面具套在一个假人模特身上，收钱的盒子也留在前面。路人把假人当成了他，惊叹他竟能几个小时纹丝不动，纷纷往盒子里投钱。假人比自己演得还好，他当然不是滋味。
      steps:
        - en: He performs as a living statue, and is paid for keeping still.
          zh: 他是扮活雕像的艺人，靠保持不动挣钱。
        - en: He left a dummy or his costume in his place, and people took it for him and gave money.
          zh: 他把假人或服装留在原地，人们以为那就是他，纷纷给钱。
