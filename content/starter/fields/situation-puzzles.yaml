position: 13
title: {en: Situation puzzles, zh: 情境谜题}
topics:
  - slug: evening-music
    title: {en: Evening music, zh: 傍晚的琴声}
    summary: {en: A quiet evening ends in a hurry., zh: 平静的傍晚，忽然忙乱起来。}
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

  - slug: once-a-year
    title: {en: Once a year, zh: 一年一次}
    summary: {en: A woman keeps up a small secret habit., zh: 她悄悄坚持着一件小事。}
    puzzle:
      difficulty: 3
      text:
        en: Once a year, Lena asks for something that she does not want, and hands it back a minute later. It costs her nothing and breaks no rule. She would be very sorry to forget, and she hopes that one person never finds out. Why does she do it?
        zh: 小蕾每年都去要一样自己并不想要的东西，一分钟后就还回去。这既不花钱，也不违反规定。可这件事她生怕忘了，还希望有个人永远不要知道。她为什么这样做？
      answer:
        en: It is a library book about drains, which her grandfather, a retired plumber, wrote. He is proud that the library still keeps it, and often goes to see it on the shelf. But the library clears out any book that nobody has borrowed for a year, and nobody else ever borrows this one. Lena's loan keeps it there. She does not want him to learn that she is its only borrower.
        zh: 那是图书馆里一本讲下水道的书，是她当过管道工的爷爷写的。图书馆至今还收着它，爷爷很自豪，常去书架前看看。可图书馆会清理掉一整年没人借的书，而这本书从来没有别人借。小蕾借一次，书就能再留一年。她不想让爷爷知道，借书的只有她一个。
      steps:
        - en: She borrows a library book so that it is not removed for lack of borrowers.
          zh: 她借的是图书馆的一本书，为的是不让它因没人借而被清理掉。
        - en: The book matters to someone she loves, such as its author, whose feelings she is sparing.
          zh: 这本书对她在乎的人（比如书的作者）很重要，她不想让对方难过。

  - slug: supper-time
    title: {en: Supper time, zh: 开饭时间}
    summary: {en: The noodles used to be ready on time., zh: 从前，面条总是刚好出锅。}
    puzzle:
      difficulty: 4
      text:
        en: Mia comes home at a different time each day and never sends word, yet her grandfather always had her noodles ready just as she walked in. Then the town paid for an improvement, and now she has to wait for her supper. Her journey takes just as long as before, and he never could see or hear her coming. What happened?
        zh: 米娅每天回家的时间都不一样，也从不提前说一声，可她一进门，爷爷煮的面总是刚好出锅。后来镇上花钱办了一件好事，她回家就得等饭吃了。她路上花的时间没变，爷爷也一向看不见、听不到她快到家了。这是怎么回事？
      answer:
        en: They live at the edge of town, and buses pull up at their distant stop only to let Mia off. The family dog could hear the old, noisy ones stop there. The dog would run to the door, and her grandfather, seeing that, would put the noodles on. They cooked while she walked home. The town bought quiet electric buses, so the dog no longer knows that she is coming.
        zh: 他们住在镇子边上，远处那个车站只有米娅下车时公交车才会停。旧车声音大，家里的狗一听见车靠站，就跑到门口等着。爷爷看见狗跑过去就下面，米娅走到家，面正好煮熟。镇上新换了电动公交车，很安静，狗听不见，也就不知道她快到家了。
      steps:
        - en: Her grandfather started cooking when a pet reacted to the sound of her bus.
          zh: 宠物听到她坐的公交车就有反应，爷爷看到了便开始煮面。
        - en: The town's new buses are too quiet for the pet to hear.
          zh: 镇上新换的公交车太安静，宠物听不见了。

  - slug: the-present
    title: {en: The present, zh: 一份礼物}
    summary: {en: A daughter has a plan., zh: 女儿自有打算。}
    puzzle:
      difficulty: 3
      text:
        en: Nora bought her father a present, and spoiled it on purpose before she gave it to him. He grumbled for days. Because of this, two months later she had to order a much bigger cake than she had planned. She was delighted. Why?
        zh: 诺拉给爸爸买了一份礼物，送出去之前却故意动了手脚，害得爸爸抱怨了好几天。就因为这个，两个月后她订蛋糕时，不得不订一个比原计划大得多的。她却高兴极了。这是为什么？
      answer:
        en: Her father had just moved to her town, knew nobody and would not go out. The present was a jigsaw, and he cannot bear to leave one unfinished. Nora took out twelve pieces, left each with a different neighbour, and gave him the addresses. He grumbled, but knocked on twelve doors, was asked in for tea, and made friends. When his birthday came, he invited them all.
        zh: 爸爸刚搬到她住的小镇，谁也不认识，整天不肯出门。礼物是一盒拼图，而他最受不了拼图拼不完。诺拉拿走十二块，分别寄放在十二位邻居家，再把门牌号告诉他。他一边抱怨，一边挨家敲门，被请进去喝茶聊天，就这样交上了朋友。到他过生日时，他把大家都请来了。
      steps:
        - en: She left parts of the present with other people, so that her father had to meet them.
          zh: 她把礼物的一部分放在别人那里，爸爸只好去见这些人。
        - en: He made friends in this way, and they came to his party.
          zh: 他因此交到了朋友，朋友们都来参加他的聚会。

  - slug: a-horse
    title: {en: A horse, zh: 一匹马}
    summary: {en: A small boy brings a picture home., zh: 小男孩带回家一张画。}
    puzzle:
      difficulty: 3
      text:
        en: Four-year-old Bo brought home a very ordinary drawing of a horse. The next morning his mother asked the nursery for all the other children's drawings too. A year later, because of this, the nursery's cook happily gave up her job. Why?
        zh: 四岁的小波带回家一张画，画的是一匹马，水平很一般。第二天一早，妈妈就向幼儿园要其他孩子的画，一张也不落。因为这件事，一年后，幼儿园的厨师高高兴兴地辞了职。这是为什么？
      answer:
        en: The cook had written a novel, decided that it was no good, and given the pages to the nursery as drawing paper. Bo's mother works for a publisher. She read the back of his horse, and had to know what happened next, so she collected the other pages. She published the book, and the cook became a full-time writer.
        zh: 厨师写过一部小说，自己觉得不好，就把稿纸送给孩子们画画。小波的妈妈在出版社工作，她读了画背面的那一页，很想知道后来怎样，便把其余的稿纸都收集起来。她出版了这本书，厨师从此专心写作。
      steps:
        - en: The drawings were on the backs of pages that the cook had written.
          zh: 孩子们的画，背面是厨师写的稿子。
        - en: Bo's mother liked the writing and helped to get it published, which gave the cook a new career.
          zh: 小波的妈妈欣赏这些稿子，帮忙出版，厨师因此改了行。

  - slug: after-the-exams
    title: {en: After the exams, zh: 考试之后}
    summary: {en: A family has an unexpected visitor., zh: 家里来了一位不速之客。}
    puzzle:
      difficulty: 3
      text:
        en: A week after Suyin finished her exams, a stranger knocked at the door in muddy trousers. He did not know her name, and cared nothing for her results. He asked a small favour, and offered to pay one of the family's bills in return. Why?
        zh: 素音考完试一个星期后，一个裤子上满是泥的陌生人来敲门。他不知道她叫什么，也不关心她考得怎样。他请这家人帮个小忙，还说愿意替他们付一项费用。这是为什么？
      answer:
        en: Suyin's house overlooks a river mouth. For two years she had risen before dawn to study, and a fisherman coming home in the dark had steered by her lit window to stay in the deep channel. After the exams she slept late, the window was dark, and he ran his boat onto the mud. He waded ashore, asked them to keep the lamp on, and offered to pay for the electricity.
        zh: 素音家正对着河口。两年来，她天不亮就起床读书；一位渔夫摸黑返航时，总是对准她亮着的窗户开船，这样就不会偏离深水航道。考完试，她睡起了懒觉，窗户不亮了，渔船便在泥滩上搁了浅。渔夫蹚着泥上岸，请这家人继续开着那盏灯，电费由他来出。
      steps:
        - en: He used to find his way in the dark by the light that she studied by.
          zh: 他一直靠她读书时的灯光在黑暗中辨认方向。
        - en: After the exams the light was off and he went astray, so he wants it kept on.
          zh: 考完试灯不亮了，他偏离了路线，所以想请他们继续开灯。

  - slug: chocolates
    title: {en: Chocolates, zh: 一盒巧克力}
    summary: {en: A yearly present stops coming., zh: 年年都有的礼物，今年没有了。}
    puzzle:
      difficulty: 4
      text:
        en: Every September, a teacher gave the school caretaker a box of chocolates, and he never knew why. One year he did a difficult job very well, and everyone was glad of it, the teacher included. Yet because of that job, he got no chocolates. Why?
        zh: 每年九月，一位老师都送给校工一盒巧克力，校工一直不知道为什么。有一年，他把一件很难的活干得很漂亮，人人都满意，这位老师也不例外。可正因为这件活，他没有收到巧克力。这是为什么？
      answer:
        en: The teacher left a big pot plant in her classroom over the summer holidays, and always found it green and its soil damp. She thought that the caretaker was quietly watering it, and thanked him just as quietly. In fact, rain dripped into the pot through the roof. That year he mended the school's leaky roof. She came back to a dry, brown plant, and thought that he had forgotten it.
        zh: 老师的教室里有一大盆花，每年过完暑假回来，叶子总是绿的，土也是湿的。她以为是校工在默默浇水，便也默默地送礼道谢。其实是屋顶漏雨，正好滴进花盆。那一年，校工把学校漏雨的屋顶修好了。老师回来看到花干枯了，以为是他忘了浇水。
      steps:
        - en: The chocolates were thanks for watering her plant, which she wrongly thought that he did.
          zh: 她误以为校工在替她浇花，送巧克力是为了道谢。
        - en: A leak had really watered it, so it dried out when he mended the leak.
          zh: 其实是漏下来的水在浇花，他把漏水修好，花就干了。

  - slug: first-prize
    title: {en: First prize, zh: 第一名}
    summary: {en: The worst entry wins., zh: 最差的作品得了奖。}
    puzzle:
      difficulty: 3
      text:
        en: Ada made by far the worst entry in a contest, and everyone knew it. Nobody cheated or dropped out, and the judge made no mistake in the marking. He had never met her, and did not pity her. Yet he gave her first prize. Why?
        zh: 比赛中，阿达的作品比别人差得多，这一点大家都清楚。没有人作弊，没有人退赛，评委也没有打错分。他和阿达素不相识，也不是同情她，却把第一名给了她。这是为什么？
      answer:
        en: It was a sandcastle contest. The others took the firm, damp sand near the sea, and Ada was left with dry, crumbly sand at the top of the beach. The judge turned up two hours late. By then the tide had washed away every castle but hers.
        zh: 这是一场堆沙堡比赛。别人都占了靠海的位置，那里的沙又湿又结实；阿达只能在沙滩最高处用松散的干沙堆。评委迟到了两个小时，这时潮水已经把别的沙堡全冲走了，只剩下她的。
      steps:
        - en: The entries were built of sand, and the sea washed the others away before the judging.
          zh: 作品是用沙堆的，评分之前，别人的都被海水冲走了。
        - en: Hers survived because it was the farthest from the water.
          zh: 她的作品离水最远，所以留了下来。

  - slug: last-savings
    title: {en: Last savings, zh: 最后的积蓄}
    summary: {en: A good bakery is in trouble., zh: 一家不错的面包店快撑不下去了。}
    puzzle:
      difficulty: 4
      text:
        en: A baker on a busy street was going broke, though everyone liked his bread and his prices. With his last savings he paid for something that he would never own or use. It was no advertisement, and nobody knew that he had paid. His sales doubled. How?
        zh: 一家面包店开在热闹的街上，面包好吃，价钱公道，店主却快要破产了。他拿出最后的积蓄，出钱添了一样东西。那东西不归他，他自己也用不着；它不是广告，也没人知道是他出的钱。结果销量翻了一倍。这是怎么回事？
      answer:
        en: The ferry landing nearby had no shelter, so passengers queued under the bakery's awning, out of the sun and rain. Passers-by took them for customers, thought that the wait would be long, and bought their bread elsewhere. The baker quietly paid for a public shelter at the landing. The passengers moved there, and people could see that his shop had no wait.
        zh: 附近的渡口没有遮挡，等船的人就排在面包店的雨棚下躲太阳、躲雨。路人以为这些人都是买面包的，嫌要等太久，便去了别家。店主悄悄出钱，在渡口修了一座公用的候船亭。乘客都挪了过去，大家这才发现，在他店里买面包根本不用等。
      steps:
        - en: People waiting for something else, such as a ferry or a bus, stood outside his shop and put customers off.
          zh: 等船、等车之类的人站在他的店门口，让顾客不愿上门。
        - en: He paid for a shelter or the like, so that they waited somewhere else.
          zh: 他出钱修了候船亭之类的设施，那些人就去别处等了。

  - slug: the-apple
    title: {en: The apple, zh: 一个苹果}
    summary: {en: A snack has a lasting effect., zh: 吃了个水果，影响却不小。}
    puzzle:
      difficulty: 3
      text:
        en: Pia bit into a perfectly good apple, which was hers to eat. Because of that, her brother had to climb a hill every evening for months. Nobody fell ill, was punished or lost a bet. Why did he have to?
        zh: 皮娅咬了一口苹果。苹果好好的，本来也是给她吃的。可就因为这一口，她哥哥一连几个月，每天傍晚都得爬一趟山。没有人生病，没有人受罚，也没有人打赌。他为什么非爬不可？
      answer:
        en: Pia is seven, and the apple pulled out her loose front tooth. Without it she could not whistle. The family's goats graze on the hill, and come home at dusk for her whistle and no other sound. Until her new tooth grew, her brother had to go up and fetch them.
        zh: 皮娅七岁，这一口把她松动的门牙带了下来。缺了门牙，她就吹不响口哨。家里的羊白天在山上吃草，傍晚只有听到她的口哨才肯回家，别的声音都不管用。新牙长出来之前，哥哥只好天天上山赶羊。
      steps:
        - en: She lost a tooth in the apple, and could no longer whistle.
          zh: 她咬苹果时掉了一颗牙，吹不了口哨了。
        - en: Her whistle used to call animals home, so now her brother had to fetch them.
          zh: 原先靠她的口哨把动物唤回家，现在只能由哥哥去赶。

  - slug: the-favourite
    title: {en: The favourite, zh: 最受欢迎的展品}
    summary: {en: An exhibit loses its admirers., zh: 一件展品忽然没人看了。}
    puzzle:
      difficulty: 3
      text:
        en: More visitors stopped at one exhibit than at any other in the museum. The proud director spent some money on it, and the work was done perfectly. The exhibit itself is unchanged, and stands in the same place. Now hardly anyone stops. Why?
        zh: 博物馆里有一件展品，在它面前停步的人最多。馆长很得意，为它花了一笔钱，活也干得无可挑剔。展品本身没有变，位置也没动，如今却几乎没人停步了。这是为什么？
      answer:
        en: The exhibit is a very dark painting just inside the entrance. It was behind shiny glass, so it worked as a mirror, and people coming in from the wind stopped there to tidy their hair. The director had it fitted with glass that does not reflect. Now visitors see only the painting, which never interested them.
        zh: 这件展品是一幅颜色很暗的画，就在一进门的地方，外面罩着反光的玻璃，正好能当镜子。被风吹乱头发的人一进来，就在它面前整理一下。馆长给它换上了不反光的玻璃。现在大家只看得见画了，而他们对画本来就没兴趣。
      steps:
        - en: Visitors stopped to use its glass as a mirror.
          zh: 参观者停步，是把展品的玻璃当镜子用。
        - en: The work got rid of the reflection.
          zh: 改造之后，反光没有了。

  - slug: from-the-train
    title: {en: The lost key, zh: 丢失的钥匙}
    summary: {en: A lost key turns up months later., zh: 丢了几个月的钥匙找到了。}
    puzzle:
      difficulty: 3
      text:
        en: Ivy lost a small key, and searched all day in vain. Months later, sitting on a train, she suddenly knew just where it was, and she was right. She had remembered nothing new. Nobody had seen the key, moved it or told her anything. How did she know?
        zh: 小艾丢了一把小钥匙，找了一整天也没找到。几个月后，她坐在火车上，忽然知道了钥匙在哪儿，而且一点儿没错。她并没有想起什么忘掉的事，也没有人见过它、动过它，或是告诉她什么。她是怎么知道的？
      answer:
        en: In spring she had put the key in a paper bag of sunflower seeds, and had dropped the bag somewhere in a huge meadow. Rain rotted the paper and the seeds sprouted. In late summer her train passed the meadow, and she saw one clump of tall sunflowers in the grass. The key lay at its foot.
        zh: 春天，她把钥匙放在一个装着向日葵种子的纸袋里，结果整袋掉在了一大片草地上。雨水泡烂了纸袋，种子发了芽。夏末，她坐的火车经过那片草地，她望见草丛中孤零零地立着一丛高高的向日葵。钥匙就在它们脚下。
      steps:
        - en: The key was lost together with some seeds.
          zh: 钥匙是和一些种子一起丢的。
        - en: The seeds grew into plants that stood out from far away, and showed the place.
          zh: 种子长成了远远就能认出的植物，标出了位置。

  - slug: better-marks
    title: {en: Better marks, zh: 成绩变好了}
    summary: {en: Good news at school worries a teacher., zh: 学生进步了，老师却担心起来。}
    puzzle:
      difficulty: 5
      text:
        en: During the holidays, Zoe's mother ran an errand that had nothing to do with school, and bought nothing. Because of it, Zoe's marks shot up, though she had the same home, class and teacher, and worked no harder. The marks were honestly earned. When the teacher realised why, she sent home a worried note. What had happened?
        zh: 假期里，小雨的妈妈出门办了一件事，这事和学校无关，也不是买东西。就因为这件事，小雨的成绩突飞猛进，可她没搬家、没换班、没换老师，也没比以前更用功，分数都是她自己考出来的。老师想明白原因后，反倒担心地给家长写了张字条。这是怎么回事？
      answer:
        en: Her mother had Zoe's surname changed from Young to her own, Adams. The class is seated in alphabetical order, so Zoe moved from the back row to the front. She is short-sighted, which nobody had noticed, and for the first time she could read the board. The note said that she should have her eyes tested.
        zh: 妈妈是去给小雨改姓的，小雨从姓“朱”改成随妈妈姓“安”。班里按姓氏拼音排座位，她就从最后一排换到了第一排。小雨其实近视，只是一直没人发现，这下她头一回看清了黑板。老师在字条上请家长带她去检查视力。
      steps:
        - en: Her mother had Zoe's name changed.
          zh: 妈妈给她改了姓名。
        - en: Seats go by name, so she moved to the front of the class.
          zh: 座位按姓名排，她因此坐到了前排。
        - en: She has poor eyesight, and could not see the board before.
          zh: 她视力不好，以前看不清黑板。

  - slug: the-quarry
    title: {en: The quarry, zh: 采石场}
    summary: {en: A man takes up a new evening habit., zh: 有个人傍晚多了一个习惯。}
    puzzle:
      difficulty: 4
      text:
        en: An empty warehouse was pulled down. Mr Ho had never set foot in it, and was glad to see it go. Yet ever since, he has driven to an old quarry every evening. He stays ten minutes, meets nobody, leaves nothing there and takes nothing away. Why does he go?
        zh: 一座空仓库被拆掉了。何先生从没进去过，拆了他还挺高兴。可从那以后，他每天傍晚都开车去一座废弃的采石场，待上十分钟，不见任何人，不留下什么，也不拿走什么。他去那里做什么？
      answer:
        en: The ugly warehouse faced Mr Ho's garden across a river. Every evening his old dog barked at it, heard the echo, and believed that a friend was answering. When the wall came down, the friend fell silent, and the dog moped and would not eat. The quarry has a fine echo, so Mr Ho takes the dog there for its evening chat.
        zh: 那座难看的仓库和何先生家的院子隔河相望。他家的老狗每天傍晚朝对岸叫几声，听到回声，就以为是朋友在回应。仓库一拆，“朋友”没了动静，狗整天无精打采，饭也不吃。采石场的回声很响，何先生便每天带它去那里“聊天”。
      steps:
        - en: The warehouse used to give an echo, and the quarry gives one too.
          zh: 仓库原先能传来回声，采石场也有回声。
        - en: He goes for his pet, which takes the echo for another animal and missed it.
          zh: 他是为宠物去的：它把回声当成了同伴，听不到就难过。

  - slug: two-regulars
    title: {en: Two regulars, zh: 两位常客}
    summary: {en: Old customers make an odd request., zh: 老顾客提了个奇怪的要求。}
    puzzle:
      difficulty: 3
      text:
        en: Two old friends sat in the same cafe every afternoon. One day the owner smartened the place up a little. They agreed that it looked better and was just as comfortable. Then they asked to have their tea on the back doorstep, and have sat there ever since. Why?
        zh: 两位老朋友每天下午都在同一家茶馆里坐着。有一天，老板把店里稍稍布置了一下。两人都说比从前好看，坐着也一样舒服，可随后就要求把茶端到后门的台阶上，从此天天坐在那里。这是为什么？
      answer:
        en: The cafe used to have checked tablecloths, and the friends played draughts on the squares, with white and brown sugar lumps for pieces. The owner replaced the cloths with plain white ones, and their board was gone. The back doorstep is covered in small black and white tiles, so now they play there.
        zh: 茶馆原先铺的是格子桌布，两位朋友拿白色和棕色的方糖当棋子，就在格子上下棋。老板把桌布换成了纯白的，他们的棋盘就没了。后门的台阶上贴着黑白相间的小方砖，于是他们改到那里去下。
      steps:
        - en: They used the pattern on the table or its cloth as a board for a game, and the owner's change removed it.
          zh: 他们拿桌面或桌布上的图案当棋盘，老板一布置，图案没了。
        - en: The doorstep has a pattern that they can play on instead.
          zh: 台阶上也有可以当棋盘的图案。

  - slug: not-thirsty
    title: {en: Not thirsty, zh: 并不口渴}
    summary: {en: A boy keeps buying what he does not want., zh: 男孩总在买自己不想要的东西。}
    puzzle:
      difficulty: 3
      text:
        en: For nine days running, Omar bought a bottle of water that he did not want, and went home worried. On the tenth day he bought another, cheered, and ran off without it. There was no prize to be won, and he was not hoping to meet anyone. Why did he do it?
        zh: 一连九天，小马每天都买一瓶自己并不想要的水，然后愁眉苦脸地回家。第十天，他又买了一瓶，却欢呼一声，连水都没拿就跑了。买水没有什么抽奖，他也不是想见什么人。他为什么这样做？
      answer:
        en: While his sister was away at camp, Omar had borrowed a coin from her desk and spent it in a drinks machine. Then he learned that it was her lucky coin, with a dot of red paint on it. So each day he bought the cheapest drink with a banknote, to make the machine give change. On the tenth day her coin came out, and he ran to put it back.
        zh: 姐姐去夏令营时，小马从她桌上拿了一枚硬币，投进了饮料售货机。后来他才知道，那是姐姐的幸运硬币，上面点着一点红漆。于是他每天都用纸币买最便宜的水，好让机器找零。第十天，那枚硬币终于掉了出来，他赶紧跑回家放回原处。
      steps:
        - en: He had spent a special coin there, and needed it back.
          zh: 他在那里花掉了一枚特别的硬币，必须拿回来。
        - en: He kept buying in order to get change, until he got that very coin.
          zh: 他不停地买是为了拿找零，直到拿回那枚硬币。

  - slug: a-big-tip
    title: {en: A big tip, zh: 一大笔小费}
    summary: {en: Two men stay on after the job is done., zh: 活干完了，两个人却没走。}
    puzzle:
      difficulty: 3
      text:
        en: Two workmen had finished their job, and their customer was in a hurry. Yet they went back upstairs, and took ten minutes to come down again. They had forgotten nothing, and brought nothing with them. The customer, who pays by the hour, saw it all and gave them a big tip. Why?
        zh: 两个工人已经干完了活，雇主也正赶时间。两人却又上了楼，花了十分钟才下来。他们没有落下什么，也没有拿下来什么。工钱是按小时算的，雇主把这一切看在眼里，却额外给了他们一大笔小费。这是为什么？
      answer:
        en: They were removal men, and the van was loaded. But the customer's four-year-old daughter refused to leave without her imaginary elephant, who was afraid of the stairs. So the men pretended to carry it down, groaning at every step. She then climbed happily into the car.
        zh: 他们是搬家工人，车已经装好了。可雇主四岁的小女儿有一头想象出来的大象，她说大象不敢下楼梯，大象不走，她也不走。于是两个工人哼哧哼哧、一步一挪，假装把大象抬下了楼。小女孩这才高高兴兴地上了车。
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
        en: Tom borrowed a thick book in a language that he cannot read. It has no pictures, bookmarks or notes. He did not know what the page that he needed would say, and nobody had told him where to look. Yet he found it within a minute. How, and what did he want it for?
        zh: 汤姆借来一本厚书，上面的文字他一个也不认识。书里没有图，没有书签，也没有批注。他不知道自己要找的那一页写着什么，也没人告诉他该看哪里，可不到一分钟他就找到了。他是怎么找到的？找它做什么？
      answer:
        en: His wife grew up abroad, and missed a dish that her mother had cooked for her every week. Tom did not know its name, and wanted to surprise her. He borrowed her mother's cookbook and looked for the page with the most splashes and stains, since that recipe had been cooked most often. He had the page translated, and made the dish for dinner.
        zh: 妻子在国外长大，一直想念小时候妈妈每个星期都给她做的一道菜。汤姆不知道菜名，又想给她一个惊喜。他借来岳母的菜谱，专找油点和污渍最多的那一页，因为那道菜一定做得最勤。他请人把这一页翻译出来，晚饭时做出了这道菜。
      steps:
        - en: It was a cookbook, and he wanted to make someone's favourite dish.
          zh: 那是一本菜谱，他想做某个人最爱吃的菜。
        - en: He chose the most stained or worn page, because that recipe had been cooked most often.
          zh: 他挑的是最脏或最旧的一页，因为那道菜做得最多。

  - slug: next-door
    title: {en: Next door, zh: 隔壁人家}
    summary: {en: An hour's work pleases two households., zh: 一小时的活，两家人都满意。}
    puzzle:
      difficulty: 4
      text:
        en: A man paid a carpenter to do an hour's work at his neighbour's house. The carpenter mended nothing, and neither put up nor took down anything that blocks a view. Since then the neighbour has slept better, and the man, whom no noise ever bothered, has gone to bed much later. Both are pleased. Why?
        zh: 一个人出钱请木匠到邻居家干了一小时的活。木匠没修什么，也没有装上或拆掉什么遮挡视线的东西。从那以后，邻居睡得更香了；这个人从来不嫌吵，如今却睡得晚多了。两人都很满意。这是为什么？
      answer:
        en: The man loves stargazing. The neighbour's cat used to pace outside her back door at night, mewing to be let in. Its pacing kept setting off her motion-sensing lamp, whose glare made him give up and go to bed. The carpenter fitted a cat flap. Now the cat goes straight in, she is not woken, and he stays up under a dark sky.
        zh: 这个人爱看星星。邻居的猫夜里总在后门外走来走去，喵喵叫着要进屋。它一走动，门口的感应灯就亮，晃得他看不成，只好早早去睡。木匠在门上装了一个猫洞。现在猫自己就能进屋，邻居不再被吵醒，他也能在黑暗中看星星看到深夜了。
      steps:
        - en: A pet that was shut outside kept setting off a light, which spoiled the man's stargazing.
          zh: 被关在门外的宠物不断触发感应灯，让这个人看不成星星。
        - en: The carpenter fitted a pet door, so that it can let itself in.
          zh: 木匠装了宠物门，它可以自己进屋了。

  - slug: second-night
    title: {en: The second night, zh: 第二场}
    summary: {en: A school show gets better overnight., zh: 一夜之间，学校的演出变好了。}
    puzzle:
      difficulty: 3
      text:
        en: The first night of a school show went badly. The next day the teacher had a broken fridge carried across town to the theatre. Nobody opened it, touched it during the show or thought it lucky, and the audience never saw it. The second night was perfect. Why?
        zh: 学校的第一场演出很不顺利。第二天，老师让人把一台坏冰箱从城那头搬到了剧场。没有人打开它，演出时没有人碰它，没有人觉得它能带来好运，观众也根本看不见它。第二场演出却非常成功。这是为什么？
      answer:
        en: The dancers are four years old, and cannot yet tell left from right. An old fridge stood at one side of their practice room, so the teacher had taught every move as towards the fridge or away from it. On the stage there was no fridge, and they went in all directions. With it standing in the wings, where they could see it, they knew which way to go.
        zh: 跳舞的孩子才四岁，还分不清左右。排练室的一侧放着一台旧冰箱，老师教动作时，说的都是“朝冰箱走”“背对冰箱”。到了舞台上没有冰箱，孩子们便各走各的。把冰箱摆在侧幕后面他们看得见的地方，他们就知道该往哪边走了。
      steps:
        - en: The fridge had stood in the place where the children rehearsed.
          zh: 这台冰箱原先就放在孩子们排练的地方。
        - en: They had learned which way to move or face by it, and were lost without it.
          zh: 他们靠冰箱记动作的方向，没有它就分不清了。
