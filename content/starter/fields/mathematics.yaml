position: 1
title: {en: Mathematics, zh: 数学}
topics:
  - slug: percentages
    title:
      en: Is that sale really a bargain?
      zh: 打折真的划算吗？
    summary:
      en: Work out discounts, and see why percentages don't simply add up.
      zh: 算清折扣，看看百分数为什么不能直接加减。
    basic:
      text:
        en: A jacket costs $60 and a scarf costs $20. Today everything is **15% off**. How many dollars do you pay for both?
        zh: 一件外套标价 $60，一条围巾标价 $20。今天全场**降价 15%**。两件一起买，要付多少美元？
      answer: 68
      unit: {en: dollars, zh: 美元}
      steps:
        - ask:
            en: What do the two items cost together before the discount?
            zh: 降价之前，两件一共多少美元？
          answer: 80
          unit: {en: dollars, zh: 美元}
          hint:
            en: Add the two price tags, and leave the discount for later.
            zh: 把两个标价加起来，先不管折扣。
          text:
            en: Before the discount, the total is \(60 + 20 = 80\) dollars.
            zh: 降价前一共是 \(60 + 20 = 80\) 美元。
        - ask:
            en: How many dollars does the 15% discount take off that total?
            zh: 降价 15%，能省下多少美元？
          answer: 12
          unit: {en: dollars, zh: 美元}
          hint:
            en: Find 10% of the total, then add half as much again.
            zh: 先算总价的 10%，再加上它的一半。
          text:
            en: The discount is \(80 \times 0.15 = 12\) dollars.
            zh: 省下的钱是 \(80 \times 0.15 = 12\) 美元。
        - ask:
            en: So how many dollars do you pay for both?
            zh: 那么两件一起买，要付多少美元？
          hint:
            en: Take the saving away from the full price.
            zh: 用原来的总价减去省下的钱。
          text:
            en: You pay \(80 - 12 = 68\) dollars.
            zh: 要付 \(80 - 12 = 68\) 美元。
      hints:
        - en: A percentage is always a share of something. What is the 15% a share of here?
          zh: 百分数总是“某个量的几分之几”。这里的 15% 是谁的 15%？
        - en: Add the prices, find 15% of that total, and take it off.
          zh: 先把两个价格加起来，算出总价的 15%，再把它减掉。
      explanations:
        - en: Per cent means "out of every hundred". So 15% off saves you 15 cents on every dollar, and the bigger the bill, the more you save.
          zh: 百分数说的是“每一百份里占几份”。降价 15%，就是每 1 美元少付 15 美分，所以总价越高，省得越多。
        - en: Imagine a $200 bike at 10% off. Cut the price into ten slices of $20. The shop drops one slice, and you pay the other nine, which is $180.
          zh: 想象一辆 200 美元的自行车降价 10%。把价格切成十份，每份 20 美元。商店免掉一份，你付剩下的九份，也就是 180 美元。
      mistakes:
        - answer: 65
          feedback:
            en: That takes off 15 dollars. The discount is 15 per cent of the bill, which is a different amount.
            zh: 这样减掉的是 15 美元。而要减的是总价的 15%，两者不一样。
        - answer: 71
          feedback:
            en: That discounts only the jacket. The scarf is in the sale too.
            zh: 这样只给外套打了折，围巾也在降价。
        - answer: 92
          feedback:
            en: That is more than the full price. A discount is taken off, not added on.
            zh: 这比原价还贵了。省下的钱要减掉，而不是加上。
    advanced:
      text:
        en: A shop **raises** the price of some headphones by 20%. A week later it takes **30% off** the new price, and they sell for $126. What was the original price, in dollars?
        zh: 商店先把一副耳机**涨价 20%**，一周后又在新价格上**降价 30%**，最后卖 126 美元。耳机的原价是多少美元？
      answer: 150
      unit: {en: dollars, zh: 美元}
      steps:
        - ask:
            en: After 30% comes off, what percentage of the raised price is left?
            zh: 降价 30% 后，售价是涨价后价格的百分之几？
          answer: 70%
          accept: [70]
          hint:
            en: The whole raised price counts as 100%.
            zh: 把涨价后的价格看作 100%。
          text:
            en: Taking 30% off leaves 70%, so $126 is 70% of the raised price.
            zh: 降价 30% 后还剩 70%，所以 126 美元是涨价后价格的 70%。
        - ask:
            en: What was the raised price, just before the sale?
            zh: 涨价之后、降价之前，价格是多少美元？
          answer: 180
          unit: {en: dollars, zh: 美元}
          hint:
            en: If 70% is $126, dividing by 7 gives you 10%. Build the whole from that.
            zh: 70% 是 126 美元，除以 7 就得到 10%，再由此求出整体。
          text:
            en: The raised price was \(126 \div 0.7 = 180\) dollars.
            zh: 涨价后的价格是 \(126 \div 0.7 = 180\) 美元。
        - ask:
            en: The raised price is what percentage of the original price?
            zh: 涨价后的价格是原价的百分之几？
          answer: 120%
          accept: [120]
          hint:
            en: This time the original price is the 100%, and the rise goes on top.
            zh: 这一次原价才是 100%，再加上涨的部分。
          text:
            en: The rise was measured on the original price, so $180 is 120% of it.
            zh: 涨价是按原价算的，所以 180 美元是原价的 120%。
        - ask:
            en: So what was the original price?
            zh: 那么原价是多少美元？
          hint:
            en: The original price was multiplied by 1.2. Undo that by dividing.
            zh: 原价乘了 1.2，要还原就得用除法。
          text:
            en: The original price was \(180 \div 1.2 = 150\) dollars.
            zh: 原价是 \(180 \div 1.2 = 150\) 美元。
      hints:
        - en: The 20% and the 30% are shares of different prices, so they can't be merged into 10%.
          zh: 20% 和 30% 对应的是不同的价格，不能直接合并成 10%。
        - en: Work backwards, one change at a time. Undo the sale first.
          zh: 倒着想，一次还原一步。先还原降价。
        - en: The original price times 1.2, then times 0.7, makes 126. Undo each multiplication.
          zh: 原价乘 1.2，再乘 0.7，得到 126。把这两次乘法依次还原。
      explanations:
        - en: Each percentage change multiplies whatever the price is at that moment. To go back in time, you divide by the same multipliers.
          zh: 每次按百分比调价，都是把当时的价格乘一个倍数。想倒推回去，就要除以同样的倍数。
        - en: Raise $100 by half and then cut it by half, and you end at $75. The cut was bigger than the rise, because it was half of a bigger price.
          zh: 100 美元先涨一半，再降一半，最后是 75 美元。降的比涨的多，因为降的是更高价格的一半。
      mistakes:
        - answer: 140
          feedback:
            en: That treats the two changes as a single 10% cut. But the 30% came off a higher price than the 20% was added to.
            zh: 这是把两次调价当成了一次降价 10%。可是 30% 是按涨价后的价格算的，和 20% 的基数不同。
        - answer: 144
          feedback:
            en: That takes 20% off the raised price. But the rise was 20% of the original price, so undo it by dividing.
            zh: 这是从涨价后的价格里减去了 20%。可涨的是原价的 20%，要用除法来还原。
        - answer: 138.6
          feedback:
            en: That adds 10% to the sale price. Neither percentage was a share of the sale price.
            zh: 这是在售价上加了 10%。可两个百分数都不是按最后的售价算的。

  - slug: patterns
    title:
      en: From pattern to formula
      zh: 从规律到公式
    summary:
      en: Count a huge pattern without drawing it, by seeing how it is built.
      zh: 看懂图形是怎样搭起来的，再大也不用一个个数。
    basic:
      text:
        en: You lay matchsticks to make a row of squares, with neighbours sharing a side. One square takes 4 matches, two take 7 and three take 10. How many matches make a row of **20 squares**?
        zh: 用火柴摆一排正方形，相邻的两个共用一条边。摆一个要 4 根，两个要 7 根，三个要 10 根。摆 **20 个**正方形要多少根火柴？
      answer: 61
      steps:
        - ask:
            en: How many matches does each new square add?
            zh: 每多摆一个正方形，要添几根火柴？
          answer: 3
          hint:
            en: Look at the jumps from 4 to 7 to 10.
            zh: 看看从 4 到 7、从 7 到 10 各多了多少。
          text:
            en: Each new square borrows a side from its neighbour, so it adds 3 matches.
            zh: 每个新正方形都借用旁边的一条边，所以只添 3 根。
        - ask:
            en: Once the first square is down, how many squares are left to add?
            zh: 摆好第一个之后，还要再添几个正方形？
          answer: 19
          hint:
            en: The first square is already one of the 20.
            zh: 第一个正方形已经算在 20 个里了。
          text:
            en: After the first square there are \(20 - 1 = 19\) to add.
            zh: 第一个之后还要添 \(20 - 1 = 19\) 个。
        - ask:
            en: How many matches do those added squares use?
            zh: 后添的这些正方形共用掉多少根火柴？
          answer: 57
          hint:
            en: Multiply the number of added squares by the matches that each one needs.
            zh: 用添的个数乘每个要添的根数。
          text:
            en: The added squares use \(19 \times 3 = 57\) matches.
            zh: 后添的正方形用掉 \(19 \times 3 = 57\) 根。
        - ask:
            en: So how many matches make the whole row?
            zh: 那么整排一共要多少根火柴？
          hint:
            en: Remember the matches in the very first square.
            zh: 别忘了第一个正方形用的火柴。
          text:
            en: With the first square, the row takes \(4 + 57 = 61\) matches.
            zh: 加上第一个正方形，一共要 \(4 + 57 = 61\) 根。
      hints:
        - en: Look at what changes each time one more square joins the row.
          zh: 看看每多一个正方形，火柴数怎样变化。
        - en: Count the first square by itself. Every square after it needs the same, smaller number of matches.
          zh: 第一个正方形单独算。它后面的每一个，要添的根数都一样，而且比第一个少。
      explanations:
        - en: A pattern that grows steadily has a start and a repeated piece. Find the piece, count how often it repeats, and add the start.
          zh: 均匀增长的图形，都由“开头”和“重复的部分”组成。找出重复的部分，数清重复了几次，再加上开头。
        - en: Think of a taxi that charges 8 coins for the first kilometre and 2 for each one after. A 6 km ride costs \(8 + 5 \times 2 = 18\). The first square is like that first kilometre.
          zh: 好比出租车第一公里收 8 元，之后每公里 2 元，坐 6 公里就是 \(8 + 5 \times 2 = 18\) 元。第一个正方形就像起步价。
      mistakes:
        - answer: 80
          feedback:
            en: That would build 20 separate squares. In a row, neighbours share a match.
            zh: 这是 20 个分开的正方形。连成一排时，相邻的两个共用一根火柴。
        - answer: 60
          feedback:
            en: That treats every square alike, but the first has no neighbour to borrow a side from.
            zh: 这是把每个正方形都一样算了，可第一个没有边可借。
        - answer: 64
          feedback:
            en: That counts the first square and then 20 more, which is one square too many.
            zh: 这是在第一个之后又添了 20 个，多算了一个正方形。
    advanced:
      text:
        en: A square pond measures \(n\) metres on each side. You surround it, corners included, with a path **two tiles wide**, using 1-metre square tiles. Write an expression in \(n\) for the number of tiles.
        zh: 一个正方形水池的边长是 \(n\) 米。用边长 1 米的方砖绕水池铺一圈**两块砖宽**的小路，四个角也铺满。一共要多少块砖？请用含 \(n\) 的式子表示。
      kind: expression
      answer: 8n+16
      steps:
        - ask:
            en: Leave out the corners for now. How many tiles lie along one side of the pond, in terms of \(n\)?
            zh: 先不算角。沿着水池的一条边要铺多少块砖？用含 \(n\) 的式子表示。
          kind: expression
          answer: 2n
          hint:
            en: That strip is as long as the pond and two tiles wide.
            zh: 这一条和水池的边一样长，宽是两块砖。
          text:
            en: Along each side lies a strip of \(2n\) tiles.
            zh: 每条边旁是一个长条，有 \(2n\) 块砖。
        - ask:
            en: How many tiles fill all four corners together?
            zh: 填满四个角一共要几块砖？
          answer: 16
          hint:
            en: Each corner is a square, as wide as the path.
            zh: 每个角都是一个正方形，边长等于路宽。
          text:
            en: Each corner is 2 tiles by 2, so the corners take \(4 \times 2 \times 2 = 16\) tiles.
            zh: 每个角长、宽都是 2 块砖，四个角共 \(4 \times 2 \times 2 = 16\) 块。
        - ask:
            en: So what is the expression for the whole path?
            zh: 那么整条小路的砖数怎样表示？
          hint:
            en: There is a strip along every side. Add them all to the corners.
            zh: 每条边旁都有一个长条，把它们和角上的砖全加起来。
          text:
            en: Four strips and four corners make \(4 \times 2n + 16 = 8n + 16\) tiles.
            zh: 四个长条加四个角，共 \(4 \times 2n + 16 = 8n + 16\) 块砖。
      hints:
        - en: Sketch a small pond and its path. Which parts grow with the pond, and which never change?
          zh: 画一个小水池和它周围的路。哪些部分随水池变大，哪些部分始终不变？
        - en: Cut the path into straight strips and corner blocks, and count each kind separately.
          zh: 把小路分成直的长条和角上的方块，分别来数。
      explanations:
        - en: A formula is a way of counting that works at every size. Cut the shape into pieces that don't overlap, count each piece, and add.
          zh: 公式就是对任何大小都管用的数法。把图形分成互不重叠的几块，分别数清，再加起来。
        - en: Think of a running track, where the outer lane is longer than the inner one. Rings of tiles are the same. Around a 4-metre pond the inner ring has 20 tiles, but the next has 28.
          zh: 想想跑道，外道总比内道长。一圈圈的砖也是这样：绕边长 4 米的水池，里圈是 20 块，外圈却要 28 块。
      mistakes:
        - answer: 8n+8
          feedback:
            en: That doubles the inner ring. The outer ring has further to go, so it needs more tiles.
            zh: 这是把里圈直接乘了 2。外圈绕得更远，需要的砖更多。
        - answer: 8n
          feedback:
            en: That covers the sides but leaves a hole at each corner.
            zh: 这样四条边铺好了，可每个角还空着。
        - answer: 4n+4
          feedback:
            en: That makes a path one tile wide. This one is two tiles wide.
            zh: 这是一块砖宽的小路，而题目要两块砖宽。
