position: 7
title: {en: Economics, zh: 经济学}
topics:
  - slug: opportunity-cost
    title:
      en: What does it really cost?
      zh: 真正的代价是什么？
    summary:
      en: Count what you give up, and ignore what you can't get back.
      zh: 放弃的东西要算进去，收不回的钱就别再算。
    terms:
      - name: {en: opportunity cost, zh: 机会成本}
        aliases: {en: [give up], zh: [代价, 放弃的最高收入]}
        meaning:
          en: Opportunity cost is the value of the best thing that you give up by making a choice.
          zh: 机会成本是做出选择时，放弃的最好的那个选项的价值，它也是代价的组成部分。
      - name: {en: earnings, zh: 收入}
        aliases: {en: [tutoring], zh: [家教]}
        meaning:
          en: Earnings are the money that you are paid for work, such as tutoring, which is giving private lessons.
          zh: 收入是干活挣到的钱，比如做家教，也就是给别人单独辅导。
      - name: {en: better off, zh: 多得}
        aliases: {en: [worse off], zh: [更亏]}
        meaning:
          en: You are better off if you end up with more money than the other choice would leave you, and worse off if less.
          zh: 比另外那种选择最后剩的钱多，就是多得；剩的钱少，就是更亏。
      - name: {en: restore, zh: 翻新}
        aliases: {en: [restoring], zh: []}
        meaning:
          en: To restore something is to repair it until it is like new.
          zh: 翻新是把旧东西修得像新的。
    basic:
      difficulty: 1
      variables:
        - ticket = 30..90 step 10
        - hours = 3..6
        - wage = one of 15, 20, 25, 30
        - other = 10..20 step 5
        - require other < wage
        - pay = hours * wage
        - cost = ticket + pay
        - require wage != ticket and pay != ticket
      text:
        en: You are thinking of buying a festival ticket for **<<ticket>> dollars**. Going would take **<<hours>> hours**, in which you could earn either **<<wage>> dollars an hour** tutoring or **<<other>> an hour** in a café. Counting the ticket and the best earnings that you give up, how many dollars does going cost?
        zh: 你在考虑买一张 **<<ticket>> 元**的音乐节门票。去一趟要 **<<hours>> 小时**，这段时间你本可以做家教，**每小时挣 <<wage>> 元**，或者去咖啡馆打工，**每小时挣 <<other>> 元**。算上门票和放弃的最高收入，去一趟的代价是多少元？
      answer: <<cost>>
      unit: {en: dollars, zh: 元}
      evidence:
        en: The full cost of a choice is the money spent plus the value of the best alternative given up.
        zh: 一个选择的全部代价，等于花出去的钱加上所放弃的最好选择的价值。
      steps:
        - ask:
            en: You can't do both jobs at once. What is the hourly pay of the job that you would pick?
            zh: 两份工作不能同时做。你会选的那份，每小时挣多少？
          answer: <<wage>>
          hint:
            en: Only the best alternative counts.
            zh: 只看最好的那个选择。
          text:
            en: You would tutor, at an hourly pay of <<wage>>.
            zh: 你会选家教，时薪是 <<wage>>。
        - ask:
            en: How many dollars of earnings do you give up?
            zh: 你放弃了多少元收入？
          answer: <<pay>>
          unit: {en: dollars, zh: 元}
          hint:
            en: Multiply the hourly pay by the hours.
            zh: 用时薪乘小时数。
          text:
            en: You give up \(<<hours>> \times <<wage>> = <<pay>>\) dollars.
            zh: 你放弃了 \(<<hours>> \times <<wage>> = <<pay>>\) 元。
        - ask:
            en: So how many dollars does going really cost?
            zh: 那么去一趟真正的代价是多少元？
          hint:
            en: You lose the earnings and pay for the ticket too.
            zh: 既少挣了钱，还要买门票。
          text:
            en: Going costs \(<<pay>> + <<ticket>> = <<cost>>\) dollars.
            zh: 代价是 \(<<pay>> + <<ticket>> = <<cost>>\) 元。
      hints:
        - en: How much richer would you be at the end of the day if you didn't go?
          zh: 如果不去，这一天结束时你会多出多少钱？
        - en: Add the ticket to what the better job would have paid.
          zh: 把门票钱和较好那份工作的收入加起来。
      explanations:
        - en: Time spent on something can't be spent on anything else. The best thing that you pass up is called the opportunity cost.
          zh: 时间用在这件事上，就不能用在别处。放弃的选择里最好的那个，叫作机会成本。
        - en: Queueing all day for a free ice cream isn't really free. You pay with whatever else you would have done that day.
          zh: 排一整天队领免费冰淇淋，其实并不免费。你付出的是这一天本来能做的事。
      mistakes:
        - answer: <<ticket>>
          feedback:
            en: That is only the money that leaves your pocket. You also miss out on earnings.
            zh: 这只是掏出去的钱，你还少挣了一笔。
        - answer: <<cost+hours*other>>
          feedback:
            en: That counts both jobs, but you could have done only the better of them.
            zh: 这是把两份工作都算上了，可你只能做其中较好的那份。
    advanced:
      difficulty: 3
      variables:
        - spent = 400..900 step 100
        - finish = 150..350 step 50
        - parts = 40..120 step 20
        - price = 400..700 step 50
        - net = price - finish
        - gain = net - parts
        - require gain > 0 and spent + finish > price
        - require gain != finish and gain != parts
      text:
        en: You have spent **<<spent>> dollars** restoring a bicycle to sell, and can't get that back. You can sell it now, unfinished, for **<<parts>> dollars**. Or you can pay a shop **<<finish>> more** to finish it, and sell it for **<<price>>**. How many dollars **better off** are you if you finish it? Give a negative number if you are worse off.
        zh: 你为翻新一辆待售的自行车已经花了 **<<spent>> 元**，这笔钱收不回来。现在直接卖，能卖 **<<parts>> 元**；也可以再付 **<<finish>> 元**请车行修完，然后卖 **<<price>> 元**。修完再卖比直接卖**多得**多少元？如果更亏，请用负数表示。
      answer: <<gain>>
      unit: {en: dollars, zh: 元}
      evidence:
        en: A sunk cost is the same under every choice, so it cancels. Only future costs and receipts differ between the choices.
        zh: 沉没成本在每种选择下都一样，比较时会抵消。不同的只有今后的支出和收入。
      steps:
        - ask:
            en: How many of the dollars already spent depend on what you choose now?
            zh: 已经花掉的钱里，有多少元会因为你现在的选择而改变？
          answer: 0
          hint:
            en: Does either choice bring any of that money back?
            zh: 有哪种选择能把那笔钱要回来吗？
          text:
            en: The past spending differs by 0 between the choices, so leave it out.
            zh: 两种选择下，过去的花费相差 0，所以不用考虑。
        - ask:
            en: From now on, how many dollars does finishing and selling bring you?
            zh: 从现在算起，修完再卖能净得多少元？
          answer: <<net>>
          unit: {en: dollars, zh: 元}
          hint:
            en: Take the cost still to come from the selling price.
            zh: 用售价减去还要花的钱。
          text:
            en: Finishing brings \(<<price>> - <<finish>> = <<net>>\) dollars.
            zh: 修完再卖净得 \(<<price>> - <<finish>> = <<net>>\) 元。
        - ask:
            en: So how much better off are you than if you sold it unfinished?
            zh: 那么比直接卖多得多少元？
          hint:
            en: Finishing also means giving up today's offer.
            zh: 选择修完，就放弃了现在直接卖的钱。
          text:
            en: You are \(<<net>> - <<parts>> = <<gain>>\) dollars better off. The project loses money either way, but finishing loses less.
            zh: 多得 \(<<net>> - <<parts>> = <<gain>>\) 元。这笔买卖怎样都亏，但修完亏得少。
      hints:
        - en: Ask which amounts change with your choice, and which stay the same.
          zh: 想想哪些钱会随你的选择改变，哪些不会。
        - en: For each choice, count only the money that comes and goes from now on. Then compare.
          zh: 每种选择都只算从现在起的收支，再作比较。
      explanations:
        - en: Money that is gone whatever you do is a sunk cost. It affects whether the project was a good idea, but not what is best to do next.
          zh: 无论怎么选都收不回的钱叫沉没成本。它关系到当初的决定好不好，却不影响下一步该怎么走。
        - en: Halfway through a dull film, the ticket money is gone whether you stay or leave. All that matters is how best to spend the next hour.
          zh: 电影看到一半觉得无聊，不管走不走，票钱都回不来了。要考虑的只是接下来一小时怎么过最好。
      mistakes:
        - answer: <<net-spent>>
          feedback:
            en: That is the loss on the whole project. The past spending is lost if you sell now, too, so it can't decide the matter.
            zh: 这是整笔买卖的亏损。直接卖同样收不回过去的花费，所以它不影响选择。
        - answer: <<gain-spent>>
          feedback:
            en: That charges the past spending to finishing alone. It is gone under both choices.
            zh: 这是把过去的花费只算在了“修完”头上，其实两种选择下它都收不回。
        - answer: <<price-parts>>
          feedback:
            en: That leaves out what the shop will charge, which you can still avoid.
            zh: 这样漏了要付给车行的钱，而这笔钱是还可以不花的。
    checks:
      - relation: setting
        difficulty: 2
        variables:
          - sales = 800..1400 step 100
          - seed = 100..300 step 50
          - low = 100..250 step 50
          - high = 300..500 step 50
          - gain = sales - seed - high
          - require gain > 0 and gain != sales - high - low
          - require gain != seed and gain != low and gain != high
        text:
          en: Rosa owns a field. This year she can grow flowers on it, spending **<<seed>> dollars** and selling them for **<<sales>>**. A shepherd would rent the whole field for **<<low>>**, and a campsite for **<<high>>**. Ignore her time. What would an economist call her true gain from growing flowers, in dollars?
          zh: 罗阿姨有一块地。今年她可以种花，投入 **<<seed>> 元**，卖得 **<<sales>> 元**。养羊户愿出 **<<low>> 元**租下整块地，露营地愿出 **<<high>> 元**。不计她花的时间。在经济学家看来，她种花真正的净收益是多少元？
        answer: <<gain>>
        unit: {en: dollars, zh: 元}
        steps:
          - en: The flowers bring in \(<<sales>> - <<seed>> = <<sales - seed>>\) dollars, but she gives up the best rent, <<high>>.
            zh: 种花能得 \(<<sales>> - <<seed>> = <<sales - seed>>\) 元，但她放弃了最高的租金 <<high>> 元。
          - en: Her true gain is \(<<sales - seed>> - <<high>> = <<gain>>\) dollars.
            zh: 真正的净收益是 \(<<sales - seed>> - <<high>> = <<gain>>\) 元。
        mistakes:
          - answer: <<sales - seed>>
            feedback:
              en: 'Using her own field isn''t free: she gives up the rent.'
              zh: 用自己的地也有代价：她放弃了租金。
          - answer: <<gain - low>>
            feedback:
              en: She could rent to only one of them, so only the better offer counts.
              zh: 地只能租给一家，所以只算较高的那份租金。
      - relation: reverse
        difficulty: 3
        variables:
          - hours = 3..6
          - wage = 16..30 step 2
          - other = one of 10, 12, 15
          - fare = 20..60 step 10
          - cost = fare + hours * wage
          - require wage != 2 * other
          - require wage != fare
        text:
          en: Sam pays **<<fare>> dollars** for a boat trip lasting **<<hours>> hours**. He could have spent that time either washing cars for **<<other>> dollars an hour** or gardening, which pays more. An economist puts the trip's full cost to him at **<<cost>> dollars**. How many dollars an hour does gardening pay?
          zh: 小山花 **<<fare>> 元**坐船游玩了 **<<hours>> 小时**。这段时间他本可以去洗车，**每小时挣 <<other>> 元**，或者去做报酬更高的园艺活。经济学家算出，这次游玩的全部代价是 **<<cost>> 元**。园艺活每小时挣多少元？
        answer: <<wage>>
        steps:
          - en: Beyond the fare, the trip costs \(<<cost>> - <<fare>> = <<cost - fare>>\) dollars. That is the pay from the better job alone.
            zh: 除去船票，代价还有 \(<<cost>> - <<fare>> = <<cost - fare>>\) 元，这只是较好那份活的收入。
          - en: Gardening pays \(<<cost - fare>> \div <<hours>> = <<wage>>\) dollars an hour.
            zh: 园艺活每小时挣 \(<<cost - fare>> \div <<hours>> = <<wage>>\) 元。
        mistakes:
          - answer: <<wage - other>>
            feedback:
              en: He couldn't do both jobs, so washing cars is no part of the cost.
              zh: 两份活不能同时做，所以洗车的收入不算在代价里。
          - answer: <<round(cost / hours, 2)>>
            feedback:
              en: The full cost includes the fare as well as the lost pay.
              zh: 全部代价里除了少挣的钱，还有船票。
      - relation: setting
        difficulty: 3
        variables:
          - paid = 600..900 step 100
          - resale = 150..350 step 50
          - ink = 120..280 step 40
          - shop = 200..500 step 50
          - gain = resale + ink - shop
          - require gain > 0 and shop > ink and gain != shop - ink
          - require gain != ink and gain != shop
        text:
          en: A club paid **<<paid>> dollars** for a printer, which would now sell for **<<resale>>**. Printing its yearbook would use **<<ink>> dollars** of new ink, and leave the printer worthless. A shop would print it for **<<shop>>**. How many dollars better off is the club selling the printer and using the shop? (Negative if worse off.)
          zh: 社团花 **<<paid>> 元**买的打印机，现在能卖 **<<resale>> 元**。用它印纪念册，要再买 **<<ink>> 元**的墨，印完机器就报废了。交给打印店印要 **<<shop>> 元**。卖掉打印机、交给店里印，比自己印划算多少元？（更亏就用负数表示。）
        answer: <<gain>>
        unit: {en: dollars, zh: 元}
        steps:
          - en: 'The <<paid>> dollars is gone either way. Printing at home costs the ink and the lost sale: \(<<ink>> + <<resale>> = <<ink + resale>>\) dollars.'
            zh: 那 <<paid>> 元无论如何都已花掉。自己印的代价是墨钱加上放弃的卖机器的钱：\(<<ink>> + <<resale>> = <<ink + resale>>\) 元。
          - en: The shop is better by \(<<ink + resale>> - <<shop>> = <<gain>>\) dollars.
            zh: 交给店里印划算 \(<<ink + resale>> - <<shop>> = <<gain>>\) 元。
        mistakes:
          - answer: <<gain - paid>>
            feedback:
              en: The printer's old price is spent whichever the club chooses.
              zh: 无论怎么选，当初买打印机的钱都已经花掉了。
          - answer: <<ink - shop>>
            feedback:
              en: Using up the printer also gives up the money from selling it.
              zh: 把打印机用到报废，也就放弃了卖掉它能得的钱。

  - slug: compound-interest
    title:
      en: How does money snowball?
      zh: 钱是怎样利滚利的？
    summary:
      en: Interest earns interest, for savers and for lenders alike.
      zh: 利息还会生利息，存钱如此，欠债也如此。
    terms:
      - name: {en: interest, zh: 利息}
        aliases: {en: [interest rate], zh: [年利率, 利率, 计息]}
        meaning:
          en: Interest is extra money paid each year on savings or a debt, as a percentage of the amount.
          zh: 利息是存钱或借钱时多出来的钱；年利率是每年的利息占本金的百分比。
      - name: {en: compound interest, zh: 复利}
        aliases: {en: [earns interest too], zh: [利滚利, 继续生息]}
        meaning:
          en: Compound interest means that interest joins the amount, and then earns interest of its own.
          zh: 利滚利是利息并入本金后，自己也产生利息。
      - name: {en: account, zh: 本金}
        aliases: {en: [principal], zh: []}
        meaning:
          en: An account is where a bank keeps your money, and the amount in it is what interest is worked out on.
          zh: 本金是用来计算利息的那笔钱。
      - name: {en: owe, zh: 欠款}
        aliases: {en: [debt], zh: []}
        meaning:
          en: What you owe is the money that you still have to pay back.
          zh: 欠款是还没还清的钱。
    basic:
      difficulty: 2
      variables:
        - start = 1000..9000 step 1000
        - rate = one of 2, 3, 4, 5, 10
        - first = start * rate / 100
        - second = (start + first) * rate / 100
        - end = start + first + second
        - require whole(end)
      text:
        en: You save **<<start>> dollars** at **<<rate>>% interest a year**. Each year's interest is added to the account, and earns interest too. How many dollars do you have after **2 years**?
        zh: 你存入 **<<start>> 元**，**年利率 <<rate>>%**。每年的利息都计入本金，继续生息。**2 年**后一共有多少元？
      answer: <<end>>
      unit: {en: dollars, zh: 元}
      evidence:
        en: Compound interest is calculated on the current balance, which includes earlier interest.
        zh: 复利按当时的余额计算，余额中包含之前的利息。
      steps:
        - ask:
            en: How many dollars are in the account after the first year?
            zh: 第一年结束时，账户里有多少元？
          answer: <<start+first>>
          unit: {en: dollars, zh: 元}
          hint:
            en: Find <<rate>>% of your savings, and add it on.
            zh: 算出存款的 <<rate>>%，再加上去。
          text:
            en: After a year you have \(<<start>> + <<first>> = <<start+first>>\) dollars.
            zh: 一年后有 \(<<start>> + <<first>> = <<start+first>>\) 元。
        - ask:
            en: How many dollars of interest does the second year bring?
            zh: 第二年的利息是多少元？
          answer: <<second>>
          unit: {en: dollars, zh: 元}
          hint:
            en: Use the new balance, not what you started with.
            zh: 要按新的余额算，而不是最初的本金。
          text:
            en: The second year brings \(<<start+first>> \times <<rate/100>> = <<second>>\) dollars.
            zh: 第二年的利息是 \(<<start+first>> \times <<rate/100>> = <<second>>\) 元。
        - ask:
            en: So how many dollars do you have after 2 years?
            zh: 那么 2 年后一共有多少元？
          hint:
            en: Add that interest to the balance.
            zh: 把这笔利息加到余额上。
          text:
            en: You have \(<<start+first>> + <<second>> = <<end>>\) dollars.
            zh: 一共有 \(<<start+first>> + <<second>> = <<end>>\) 元。
      hints:
        - en: Go a year at a time.
          zh: 一年一年地算。
        - en: The second year's interest is a share of a bigger balance than the first year's.
          zh: 第二年计息的本金比第一年多。
      explanations:
        - en: Once interest is paid, it is your money like the rest. So each year starts from a bigger balance, and earns a little more.
          zh: 利息一到账，就和本金没有区别。所以每年的起点都更高，利息也更多。
        - en: Think of a rolling snowball. The snow that it picks up makes it bigger, so it picks up even more on the next turn.
          zh: 就像滚雪球：粘上的雪让球变大，下一圈就能粘上更多。
      mistakes:
        - answer: <<start+2*first>>
          feedback:
            en: That pays the same interest twice. In the second year, the first year's interest earns interest too.
            zh: 这是把同样的利息算了两次。到第二年，第一年的利息也会生息。
        - answer: <<first+second>>
          feedback:
            en: That is the interest alone. Your original savings are still there too.
            zh: 这只是利息，本金也还在账户里。
    advanced:
      difficulty: 3
      variables:
        - loan = 1000..6000 step 1000
        - rate = one of 10, 20
        - payment = 300..1500 step 100
        - first = loan * rate / 100
        - require first < payment <= loan / 3
        - owed = loan + first - payment
        - second = owed * rate / 100
        - left = owed + second - payment
        - require owed != loan*(1+rate/100)^2-2*payment
      text:
        en: You borrow **<<loan>> dollars** at **<<rate>>% a year**. At the end of each year, interest is added to whatever you owe, and then you pay **<<payment>> dollars**. How many dollars do you still owe just after the **second** payment?
        zh: 你借了 **<<loan>> 元**，**年利率 <<rate>>%**。每年年底先按当时的欠款计息，然后你还 **<<payment>> 元**。**第二次**还款后，还欠多少元？
      answer: <<left>>
      unit: {en: dollars, zh: 元}
      evidence:
        en: Each year the debt grows by interest on the outstanding balance, then falls by the payment. Only the part of a payment beyond the interest reduces the debt.
        zh: 欠款每年先按余额增加利息，再减去还款。还款中超出利息的部分才能减少本金。
      steps:
        - ask:
            en: How many dollars of interest does the first year add?
            zh: 第一年的利息是多少元？
          answer: <<first>>
          unit: {en: dollars, zh: 元}
          hint:
            en: For the first year, you owe the whole loan.
            zh: 第一年欠的是全部借款。
          text:
            en: The first year adds \(<<loan>> \times <<rate/100>> = <<first>>\) dollars.
            zh: 第一年的利息是 \(<<loan>> \times <<rate/100>> = <<first>>\) 元。
        - ask:
            en: How many dollars do you owe just after the first payment?
            zh: 第一次还款后，还欠多少元？
          answer: <<owed>>
          unit: {en: dollars, zh: 元}
          hint:
            en: Add the interest, then take off the payment.
            zh: 先加利息，再减还款。
          text:
            en: You then owe \(<<loan>> + <<first>> - <<payment>> = <<owed>>\) dollars.
            zh: 这时还欠 \(<<loan>> + <<first>> - <<payment>> = <<owed>>\) 元。
        - ask:
            en: How many dollars of interest does the second year add?
            zh: 第二年的利息是多少元？
          answer: <<second>>
          unit: {en: dollars, zh: 元}
          hint:
            en: Interest is charged on what you owe now.
            zh: 利息按现在的欠款计算。
          text:
            en: The second year adds \(<<owed>> \times <<rate/100>> = <<second>>\) dollars.
            zh: 第二年的利息是 \(<<owed>> \times <<rate/100>> = <<second>>\) 元。
        - ask:
            en: So how many dollars do you owe after the second payment?
            zh: 那么第二次还款后还欠多少元？
          hint:
            en: Once more, add the interest and take off the payment.
            zh: 还是先加利息，再减还款。
          text:
            en: You still owe \(<<owed>> + <<second>> - <<payment>> = <<left>>\) dollars.
            zh: 还欠 \(<<owed>> + <<second>> - <<payment>> = <<left>>\) 元。
      hints:
        - en: Not all of a payment goes towards the loan itself.
          zh: 还的钱并不是全都用来还本金。
        - en: Follow the balance year by year, adding interest on the current debt and then subtracting the payment.
          zh: 逐年跟踪欠款：先按当时的欠款加利息，再减去还款。
      explanations:
        - en: Each payment first covers the interest, and only the rest shrinks the debt. As the debt shrinks, so does the next year's interest.
          zh: 每笔还款先抵利息，剩下的才减少本金。本金少了，下一年的利息也跟着变少。
        - en: It is like bailing out a leaking boat. Part of every bucketful only removes the water that has just come in.
          zh: 就像给漏水的船舀水，每一桶里都有一部分只是舀掉了刚漏进来的水。
      mistakes:
        - answer: <<loan-2*payment>>
          feedback:
            en: That puts every dollar paid towards the loan. Some of each payment only covers interest.
            zh: 这是把还款全当成了还本金，其实每笔都有一部分只是在付利息。
        - answer: <<loan+2*first-2*payment>>
          feedback:
            en: That charges interest on the whole loan in both years. By the second year you owe less.
            zh: 这是两年都按全部借款计息，可第二年欠的已经少了。
        - answer: <<loan*(1+rate/100)^2-2*payment>>
          feedback:
            en: That leaves both payments to the end. The first payment lowers the second year's interest.
            zh: 这是把两次还款都放到了最后。第一次还款会减少第二年的利息。
    checks:
      - relation: setting
        difficulty: 2
        variables:
          - start = 1000..6000 step 1000
          - rate = one of 10, 20, 50
          - one = start * (100 + rate) / 100
          - two = one * (100 + rate) / 100
          - third = two * rate / 100
        text:
          en: A video has **<<start>> views**. From now on, its total number of views grows by **<<rate>>% a day**. How many **new** views does it get during the **third day** alone?
          zh: 一段视频已有 **<<start>> 次播放**。从现在起，它的总播放量**每天增长 <<rate>>%**。仅在**第三天**这一天里，**新增**多少次播放？
        answer: <<third>>
        steps:
          - en: 'Each day''s growth is on the latest total: <<one>> after the first day, and <<two>> after the second.'
            zh: 每天都在最新的总数上增长：第一天后是 <<one>>，第二天后是 <<two>>。
          - en: The third day adds \(<<two>> \times <<rate>>\% = <<third>>\) views.
            zh: 第三天新增 \(<<two>> \times <<rate>>\% = <<third>>\) 次。
        mistakes:
          - answer: <<start * rate / 100>>
            feedback:
              en: That is the first day's growth. Later days start from a bigger total.
              zh: 这是第一天的增量，后面每天的基数更大。
          - answer: <<two>>
            feedback:
              en: That is the total after two days, not the third day's growth.
              zh: 这是两天后的总数，不是第三天的增量。
      - relation: reverse
        difficulty: 3
        variables:
          - start = 200..900 step 100
          - rate = one of 10, 20
          - one = start * (100 + rate) / 100
          - end = one * (100 + rate) / 100
        text:
          en: Jo borrowed some money at **<<rate>>% compound interest a year**, added at the end of each year. She has paid nothing back, and after **2 years** she owes **<<end>> dollars**. How many dollars did she borrow?
          zh: 小周借了一笔钱，**年利率 <<rate>>%，按复利**每年年末计息。她一直没还，**2 年**后共欠 **<<end>> 元**。她当初借了多少元？
        answer: <<start>>
        unit: {en: dollars, zh: 元}
        steps:
          - en: Each year multiplies the debt by <<1 + rate / 100>>. A year earlier it was \(<<end>> \div <<1 + rate / 100>> = <<one>>\) dollars.
            zh: 欠款每年变成原来的 <<1 + rate / 100>> 倍。一年前是 \(<<end>> \div <<1 + rate / 100>> = <<one>>\) 元。
          - en: She borrowed \(<<one>> \div <<1 + rate / 100>> = <<start>>\) dollars.
            zh: 当初借了 \(<<one>> \div <<1 + rate / 100>> = <<start>>\) 元。
        mistakes:
          - answer: <<round(end / (1 + rate / 50), 2)>>
            feedback:
              en: That leaves out the interest on the first year's interest.
              zh: 这漏掉了第一年的利息所生的利息。
          - answer: <<end * (1 - rate / 100)^2>>
            feedback:
              en: Interest was a percentage of the earlier, smaller debt. Divide to undo it.
              zh: 利息是按之前较少的欠款算的，倒推要用除法。
      - relation: setting
        difficulty: 3
        variables:
          - kept = 400..1200 step 100
          - catch = 100..300 step 100
          - rate = one of 10, 20, 50
          - start = kept + catch
          - one = kept * (100 + rate) / 100
          - end = (one - catch) * (100 + rate) / 100
          - require whole(end) and one != start and end != start + 2 * (one - start)
        text:
          en: A lake holds **<<start>> fish** at the start of a year. Every spring, anglers take out **<<catch>>**. Every summer, the number of fish grows by **<<rate>>%**. Nothing else changes it. How many fish are there at the end of the **second summer**?
          zh: 年初，湖里有 **<<start>> 条鱼**。每年春天捕走 **<<catch>> 条**，每年夏天鱼的数量增长 **<<rate>>%**，此外没有变化。**第二个夏天**结束时，湖里有多少条鱼？
        answer: <<end>>
        steps:
          - en: The first spring leaves <<kept>> fish, which grow to <<one>>.
            zh: 第一个春天过后剩 <<kept>> 条，夏天增长到 <<one>> 条。
          - en: The second spring leaves <<one - catch>>, which grow to \(<<one - catch>> \times <<1 + rate / 100>> = <<end>>\).
            zh: 第二个春天过后剩 <<one - catch>> 条，增长到 \(<<one - catch>> \times <<1 + rate / 100>> = <<end>>\) 条。
        mistakes:
          - answer: <<(start * (1 + rate / 100) - catch) * (1 + rate / 100) - catch>>
            feedback:
              en: The catch comes first here, so those fish add nothing to the summer's growth.
              zh: 这里是先捕鱼，被捕走的鱼不参与夏天的增长。
          - answer: <<start + 2 * (one - start)>>
            feedback:
              en: The second summer's growth starts from a different number of fish.
              zh: 第二个夏天增长的基数已经变了。

  - slug: inflation
    title:
      en: Are you really getting richer?
      zh: 你真的变富了吗？
    summary:
      en: Measure money by what it buys, and see what falling inflation does to prices.
      zh: 用能买到的东西衡量钱，再看看通胀回落时物价会怎样。
    terms:
      - name: {en: inflation, zh: 通胀率}
        aliases: {en: [inflation rate], zh: [通胀, 通货膨胀]}
        meaning:
          en: Inflation compares prices with those of a year before, and gives the change as a percentage.
          zh: 通胀率是把物价和上年相比，用百分比表示的变化。
      - name: {en: prices, zh: 物价}
        aliases: {en: [price level], zh: []}
        meaning:
          en: '"Prices" here means what things in the shops cost, taken all together.'
          zh: 物价是各种商品总体上的价格。
      - name: {en: what your pay can buy, zh: 购买力}
        aliases: {en: [pay can buy, buying power, purchasing power], zh: [工资能买到的东西]}
        meaning:
          en: What your pay can buy is your pay counted in things, such as lunches, rather than in money.
          zh: 购买力是工资能换来多少东西，比如能买几份午餐。
    basic:
      difficulty: 1
      text:
        en: Inflation is the percentage by which prices rise in a year. It was **10%** last year, and **fell to 5%** this year. What happened to prices this year?
        zh: 通胀率是物价一年里上涨的百分比。去年通胀率是 **10%**，今年**降到了 5%**。今年的物价怎样变化？
      kind: choice
      options:
        - en: They dropped
          zh: 下跌了
        - en: They rose, but more slowly
          zh: 仍在上涨，只是涨得慢了
        - en: They stayed the same
          zh: 保持不变
        - en: They went back to where they began
          zh: 回到了最初的水平
      answer: B
      evidence:
        en: Inflation is the rate of change of prices. Prices fall only when that rate is below zero.
        zh: 通胀率是物价的变化率，只有它低于零时，物价才会下降。
      steps:
        - ask:
            en: Take shopping that cost 200 at the start of last year. What did it cost at the end of last year?
            zh: 假设一篮商品去年年初卖 200 元，去年年底卖多少？
          answer: 220
          hint:
            en: Add last year's inflation to the price.
            zh: 在原价上加上去年的涨幅。
          text:
            en: It cost \(200 \times 1.1 = 220\).
            zh: 去年年底卖 \(200 \times 1.1 = 220\) 元。
        - ask:
            en: What does that shopping cost at the end of this year?
            zh: 这篮商品今年年底卖多少？
          answer: 231
          hint:
            en: Apply this year's inflation to the price at the end of last year.
            zh: 在去年年底的价格上，按今年的通胀率计算。
          text:
            en: It costs \(220 \times 1.05 = 231\).
            zh: 今年年底卖 \(220 \times 1.05 = 231\) 元。
        - ask:
            en: So what happened to prices this year?
            zh: 那么今年的物价怎样变化？
          hint:
            en: Compare this year's change in the bill with last year's.
            zh: 把今年的价格变化和去年的作比较。
          text:
            en: The bill went up by 20 and then by 11. They rose, but more slowly, so the answer is B.
            zh: 价格先涨了 20 元，又涨了 11 元。物价仍在上涨，只是涨得慢了，选 B。
      hints:
        - en: What exactly fell, the prices or the inflation rate?
          zh: 降下来的到底是物价，还是通胀率？
        - en: Pick a price, and follow it through both years.
          zh: 随便定一个价格，跟着它算过这两年。
      explanations:
        - en: The price level says how dear things are. Inflation says how quickly that level is changing. News about inflation is news about the change.
          zh: 物价水平说的是东西有多贵，通胀率说的是它变得有多快。两者不是一回事。
        - en: Prices are like the distance that a car has travelled, and inflation is like its speed. What happens to the distance when the driver eases off?
          zh: 物价好比汽车走过的路程，通胀率好比车速。司机松一点油门，路程会怎样？
      mistakes:
        - answer: A
          feedback:
            en: It was the rate that fell. For prices to fall, inflation would have to go below zero.
            zh: 降的是通胀率。物价要下降，通胀率得低于零才行。
        - answer: C
          feedback:
            en: Steady prices would mean inflation of zero.
            zh: 物价要是不动，通胀率就该是零。
        - answer: D
          feedback:
            en: Lower inflation doesn't undo earlier rises.
            zh: 通胀率降低，并不会抵消之前的涨幅。
    advanced:
      difficulty: 3
      variables:
        - rise = one of 20, 25, 50, 60
        - real = one of 10, 20, 25, 30, 40, 50
        - price = one of 4, 5, 10, 20
        - meals = one of 20, 40, 50
        - pay = price * meals
        - growth = (100 + rise) * (100 + real) / 100 - 100
        - new_pay = pay * (100 + growth) / 100
        - new_price = price * (100 + rise) / 100
        - new_meals = new_pay / new_price
        - require whole(growth, new_pay, new_price, new_meals) and pay >= 200
        - require real != meals and real != new_meals and real != new_price and real != price
        - require real != rise and meals != growth-rise and meals != growth
        - require new_meals != growth-rise and new_meals != growth
      text:
        en: Years ago you earned <<pay>> dollars a week, and lunch cost <<price>> dollars. Since then your pay has risen by **<<growth>>%**, and all prices by **<<rise>>%**. By what percentage has the amount that your pay **can buy** grown?
        zh: 多年前你每周挣 <<pay>> 元，一份午餐 <<price>> 元。此后你的工资涨了 **<<growth>>%**，所有物价都涨了 **<<rise>>%**。你的工资**能买到的东西**增加了百分之几？
      answer: <<real>>%
      accept: [<<real>>]
      evidence:
        en: Buying power is pay divided by prices, so its growth factor is the pay factor divided by the price factor. Subtracting the percentages is only an approximation.
        zh: 购买力等于工资除以物价，所以它的倍数是工资的倍数除以物价的倍数。把两个百分数相减只是近似。
      steps:
        - ask:
            en: How many lunches did a week's pay buy then?
            zh: 当年一周的工资能买多少份午餐？
          answer: <<meals>>
          hint:
            en: Divide the old pay by the old price.
            zh: 用原来的工资除以原来的价格。
          text:
            en: It bought \(<<pay>> \div <<price>> = <<meals>>\) lunches.
            zh: 能买 \(<<pay>> \div <<price>> = <<meals>>\) 份。
        - ask:
            en: What is your weekly pay now, in dollars?
            zh: 现在每周的工资是多少元？
          answer: <<new_pay>>
          hint:
            en: Add <<growth>>% to the old pay.
            zh: 在原来的工资上加 <<growth>>%。
          text:
            en: Your pay is now \(<<pay>> \times <<1+growth/100>> = <<new_pay>>\).
            zh: 现在的工资是 \(<<pay>> \times <<1+growth/100>> = <<new_pay>>\) 元。
        - ask:
            en: How many lunches does a week's pay buy now?
            zh: 现在一周的工资能买多少份午餐？
          answer: <<new_meals>>
          hint:
            en: Raise the price of lunch first, then divide.
            zh: 先算出午餐的新价格，再相除。
          text:
            en: Lunch costs <<new_price>> dollars, so you can buy \(<<new_pay>> \div <<new_price>> = <<new_meals>>\).
            zh: 午餐涨到 <<new_price>> 元，能买 \(<<new_pay>> \div <<new_price>> = <<new_meals>>\) 份。
        - ask:
            en: So by what percentage has your buying power grown?
            zh: 那么购买力增加了百分之几？
          hint:
            en: Compare the extra lunches with the number that you could buy before.
            zh: 用多出的份数除以原来能买的份数。
          text:
            en: It has grown by \((<<new_meals>> - <<meals>>) \div <<meals>> = <<real/100>>\), or <<real>>%.
            zh: 增加了 \((<<new_meals>> - <<meals>>) \div <<meals>> = <<real/100>>\)，即 <<real>>%。
      hints:
        - en: Measure your pay in lunches instead of dollars.
          zh: 别用钱数衡量工资，换成午餐的份数试试。
        - en: Count the lunches that you could buy then and now, and find the percentage change.
          zh: 分别算出过去和现在能买几份午餐，再求增长的百分比。
      explanations:
        - en: What you can buy is pay divided by prices. So the changes have to be divided too. Subtracting them comes close when prices rise only a little.
          zh: 能买多少，等于工资除以物价，所以两者的变化也要相除。物价涨得很少时，相减的结果才比较接近。
        - en: If pay triples while prices double, you can't buy twice as much, although the rises differ by 100 points. Your extra money is spent at the new prices too.
          zh: 工资变成三倍、物价变成两倍，涨幅相差 100 个百分点，能买的东西却没有翻倍，因为多出的钱也要按新价格花。
      mistakes:
        - answer: <<growth-rise>>%
          feedback:
            en: That subtracts the percentages. But the extra pay is also spent at the higher prices, so it buys less than that.
            zh: 这是把两个百分数直接相减。可多出的工资也要按涨价后的价格花，买不了那么多。
        - answer: <<growth>>%
          feedback:
            en: That is the rise in money. Each dollar now buys less.
            zh: 这是钱数的涨幅，可每一元能买的东西变少了。
    checks:
      - relation: twin
        difficulty: 2
        variables:
          - start = one of 200, 300, 400, 500, 600, 800
          - first = one of 20, 25, 30, 40, 50
          - second = one of 5, 10
          - drop = first - second
          - one = start * (100 + first) / 100
          - now = one * (100 + second) / 100
          - require whole(now) and drop != second and now != one + drop
          - require one * (100 - drop) != start * (100 + second)
        text:
          en: A bicycle's price keeps in step with inflation. During last year, it went from **<<start>> to <<one>> dollars**. This year, inflation **fell by <<drop>> percentage points**. How many dollars does the bicycle cost at the end of this year?
          zh: 一款自行车的价格与总体物价同步变化。去年一年，它从 **<<start>> 元变成了 <<one>> 元**。今年的通货膨胀率比去年**下降了 <<drop>> 个百分点**。今年年底它卖多少元？
        answer: <<now>>
        unit: {en: dollars, zh: 元}
        steps:
          - en: Last year's inflation was <<first>>%, so this year's is \(<<first>> - <<drop>> = <<second>>\) per cent.
            zh: 去年的通胀率是 <<first>>%，今年就是 \(<<first>>\% - <<drop>>\% = <<second>>\%\)。
          - en: Prices still rise, so it costs \(<<one>> \times <<1 + second / 100>> = <<now>>\) dollars.
            zh: 物价仍在上涨，所以卖 \(<<one>> \times <<1 + second / 100>> = <<now>>\) 元。
        mistakes:
          - answer: <<one * (1 - drop / 100)>>
            feedback:
              en: Inflation fell, but it is above zero, so prices still rose.
              zh: 通胀率虽然下降，但仍大于零，物价还在上涨。
          - answer: <<start * (1 + second / 100)>>
            feedback:
              en: A lower rate doesn't undo last year's rise.
              zh: 通胀率下降，并不会抵消去年的涨幅。
      - relation: reverse
        difficulty: 3
        variables:
          - rise = 10..50 step 10
          - real = one of 10, 20, 30, 50
          - require rise != real
          - growth = (100 + rise) * (100 + real) / 100 - 100
        text:
          en: Since a nurse started work, all prices have risen by **<<rise>>%**. Even so, her pay now buys **<<real>>% more** than it did then. By exactly what percentage has her pay risen?
          zh: 一位护士参加工作以来，所有物价都涨了 **<<rise>>%**。即便如此，她现在的工资能买到的东西仍比当初**多 <<real>>%**。她的工资恰好涨了百分之几？
        answer: <<growth>>%
        accept:
          - <<growth>>
        steps:
          - en: She buys <<1 + real / 100>> times as much, at <<1 + rise / 100>> times the price.
            zh: 她能买的东西是当初的 <<1 + real / 100>> 倍，价格是当初的 <<1 + rise / 100>> 倍。
          - en: Her pay is \(<<1 + real / 100>> \times <<1 + rise / 100>> = <<1 + growth / 100>>\) times what it was, a rise of <<growth>>%.
            zh: 工资是当初的 \(<<1 + real / 100>> \times <<1 + rise / 100>> = <<1 + growth / 100>>\) 倍，涨了 <<growth>>%。
        mistakes:
          - answer: <<rise + real>>%
            feedback:
              en: The extra things that she buys cost the higher prices too, so multiply the factors.
              zh: 多买的那部分也要按涨价后的价格付钱，所以倍数要相乘。
      - relation: setting
        difficulty: 4
        variables:
          - books = 100..600 step 100
          - rise = one of 25, 50, 60, 100
          - growth = one of 10, 20, 40, 50
          - require growth < rise
          - now = books * (100 + growth) / (100 + rise)
          - fewer = books - now
          - require whole(now) and fewer != now and fewer != rise - growth
          - require fewer != rise and fewer != growth
        text:
          en: A library's yearly budget used to buy exactly **<<books>> books**. Since then, book prices have risen by **<<rise>>%**, and the budget by **<<growth>>%**. How many **fewer** books does the budget buy now?
          zh: 图书馆一年的经费原来恰好能买 **<<books>> 本书**。后来书价涨了 **<<rise>>%**，经费增加了 **<<growth>>%**。现在一年的经费比原来**少买**多少本书？
        answer: <<fewer>>
        steps:
          - en: At the old prices, the new budget would buy <<books * (1 + growth / 100)>> books.
            zh: 按原来的书价，新经费能买 <<books * (1 + growth / 100)>> 本。
          - en: At the new prices it buys \(<<books * (1 + growth / 100)>> \div <<1 + rise / 100>> = <<now>>\).
            zh: 按现在的书价，能买 \(<<books * (1 + growth / 100)>> \div <<1 + rise / 100>> = <<now>>\) 本。
          - en: That is \(<<books>> - <<now>> = <<fewer>>\) fewer.
            zh: 少买 \(<<books>> - <<now>> = <<fewer>>\) 本。
        mistakes:
          - answer: <<books * (rise - growth) / 100>>
            feedback:
              en: The percentages can't just be subtracted. Divide the budget by the price.
              zh: 百分数不能直接相减，要用经费除以书价。
          - answer: <<now>>
            feedback:
              en: That is how many it buys now, not how many fewer.
              zh: 这是现在能买的本数，不是少买的本数。

  - slug: supply-and-demand
    title:
      en: Who sets the price?
      zh: 价格是谁定的？
    summary:
      en: Find where buyers and sellers meet, and who really pays a tax.
      zh: 找出买卖双方的平衡点，看看税到底是谁在交。
    terms:
      - name: {en: supply, zh: 供给}
        aliases: {en: [], zh: [供应]}
        meaning:
          en: Supply is how much sellers want to sell at a given price.
          zh: 供给是在某个价格下，卖家愿意卖的数量。
      - name: {en: demand, zh: 需求}
        meaning:
          en: Demand is how much buyers want to buy at a given price.
          zh: 需求是在某个价格下，买家想买的数量。
      - name: {en: supply matches demand, zh: 供求相等}
        aliases: {en: [amounts match, equilibrium], zh: [供求, 均衡]}
        meaning:
          en: Supply matches demand when buyers want exactly as many as sellers offer.
          zh: 供求相等是买家想买的数量，正好等于卖家愿卖的数量。
      - name: {en: tax, zh: 税}
        aliases: {en: [], zh: [征税]}
        meaning:
          en: A tax is money that must go to the government, here out of what the seller is paid for each sale.
          zh: 税是必须交给政府的钱，这里由卖家从每笔货款里交。
    basic:
      difficulty: 2
      variables:
        - start = 3..8
        - climb = 2..6
        - drop = one of 10, 20, 30
        - grow = one of 10, 20
        - offered = 40..100 step 20
        - gap = climb * (drop + grow)
        - wanted = offered + gap
        - price = start + climb
        - require wanted <= 300
        - require price != drop and price != grow and drop+grow != round(start+gap/drop, 1)
      text:
        en: At **<<start>> dollars** a box, shoppers want <<wanted>> boxes of strawberries, but growers offer only <<offered>>. Each 1-dollar rise makes shoppers want **<<drop>> fewer** boxes and growers offer **<<grow>> more**. At what price, in dollars, do the amounts match?
        zh: 草莓每盒 **<<start>> 元**时，顾客想买 <<wanted>> 盒，果农却只愿卖 <<offered>> 盒。每涨价 1 元，顾客就**少买 <<drop>> 盒**，果农就**多卖 <<grow>> 盒**。每盒多少元时，想买的和愿卖的正好相等？
      answer: <<price>>
      unit: {en: dollars, zh: 元}
      evidence:
        en: A market is in equilibrium at the price where the quantity demanded equals the quantity supplied.
        zh: 需求量等于供给量时，市场达到均衡，这时的价格就是均衡价格。
      steps:
        - ask:
            en: At the starting price, how many boxes short is the market?
            zh: 按开始的价格，市场上缺多少盒？
          answer: <<gap>>
          hint:
            en: Compare what shoppers want with what growers offer.
            zh: 比较顾客想买的和果农愿卖的数量。
          text:
            en: The shortage is \(<<wanted>> - <<offered>> = <<gap>>\) boxes.
            zh: 缺 \(<<wanted>> - <<offered>> = <<gap>>\) 盒。
        - ask:
            en: By how many boxes does each 1-dollar rise shrink the shortage?
            zh: 每涨价 1 元，缺口缩小多少盒？
          answer: <<drop+grow>>
          hint:
            en: Shoppers and growers both help to close the gap.
            zh: 顾客和果农都在让缺口变小。
          text:
            en: Each rise closes the gap by \(<<drop>> + <<grow>> = <<drop+grow>>\) boxes.
            zh: 每涨一次，缺口缩小 \(<<drop>> + <<grow>> = <<drop+grow>>\) 盒。
        - ask:
            en: So at what price do the amounts match?
            zh: 那么价格是多少元时供求相等？
          hint:
            en: Find how many rises close the gap, and add them to the starting price.
            zh: 算出要涨几元才能补上缺口，再加上开始的价格。
          text:
            en: The price rises by \(<<gap>> \div <<drop+grow>> = <<climb>>\), to \(<<start>> + <<climb>> = <<price>>\) dollars.
            zh: 要涨 \(<<gap>> \div <<drop+grow>> = <<climb>>\) 元，价格是 \(<<start>> + <<climb>> = <<price>>\) 元。
      hints:
        - en: Start with the size of the shortage.
          zh: 先看缺口有多大。
        - en: Each rise shrinks the shortage from both sides. How many rises remove it?
          zh: 每次涨价都从两头缩小缺口，要涨几次才能补上？
      explanations:
        - en: When there isn't enough to go round, the price gets bid up. That puts some buyers off and draws more goods in, until the shortage is gone.
          zh: 东西不够卖，价格就会被抬高。一些人因此不买，更多的货被吸引进来，直到不再短缺。
        - en: Picture friends walking towards each other along a road. The gap closes at their combined speed, and they stop where they meet.
          zh: 就像两个人相向而行，距离按两人的速度之和缩短，相遇了就停下。
      mistakes:
        - answer: <<climb>>
          feedback:
            en: That is how far the price has to rise. Add the price that it starts from.
            zh: 这是要涨的幅度，还要加上开始的价格。
        - answer: <<round(start+gap/drop, 1)>>
          feedback:
            en: That lets only the shoppers react. Growers also offer more as the price rises.
            zh: 这样只考虑了顾客的反应，涨价后果农也会多卖。
    advanced:
      difficulty: 4
      variables:
        - price = 20..60 step 10
        - drop = one of 10, 20, 30
        - grow = one of 10, 20, 30, 40
        - tax = 4..12
        - rise = tax * grow / (drop + grow)
        - new = price + rise
        - require whole(rise) and drop != grow and rise > 1 and tax - rise > 1 and 3 * tax <= price
        - require tax*grow != price and drop+grow != price+tax and drop+grow != price
      text:
        en: Umbrellas sell for **<<price>> dollars**, where supply matches demand. Buyers want **<<drop>> fewer** for each extra dollar that they pay. Sellers offer **<<grow>> fewer** for each dollar less that they keep. Now **sellers** must pay a tax of **<<tax>> dollars** an umbrella. Once supply matches demand again, what price do buyers pay?
        zh: 雨伞每把 **<<price>> 元**时供求相等。买家每多付 1 元，就**少买 <<drop>> 把**；卖家到手的钱每少 1 元，就**少卖 <<grow>> 把**。现在向**卖家**征税，每把 **<<tax>> 元**。供求重新相等时，买家每把要付多少元？
      answer: <<new>>
      unit: {en: dollars, zh: 元}
      evidence:
        en: A tax opens a gap between what buyers pay and what sellers keep. The side that reacts less to price bears more of it, whoever hands it over.
        zh: 税在买家付的钱和卖家到手的钱之间拉开差距。不论由谁缴税，对价格越不敏感的一方承担得越多。
      steps:
        - ask:
            en: If the price that buyers pay stayed the same, how many fewer umbrellas would sellers offer?
            zh: 如果买家付的价格不变，卖家会少卖多少把？
          answer: <<tax*grow>>
          hint:
            en: Sellers would keep <<tax>> dollars less on each.
            zh: 卖家每把到手的钱会少 <<tax>> 元。
          text:
            en: Sellers would offer \(<<tax>> \times <<grow>> = <<tax*grow>>\) fewer, leaving a shortage.
            zh: 卖家会少卖 \(<<tax>> \times <<grow>> = <<tax*grow>>\) 把，于是出现短缺。
        - ask:
            en: By how many umbrellas does each 1-dollar price rise shrink that shortage?
            zh: 价格每涨 1 元，缺口缩小多少把？
          answer: <<drop+grow>>
          hint:
            en: Buyers want fewer, and sellers keep more and so offer more.
            zh: 买家会少买；卖家到手的多了，会多卖。
          text:
            en: Each rise shrinks it by \(<<drop>> + <<grow>> = <<drop+grow>>\).
            zh: 每涨一次，缺口缩小 \(<<drop>> + <<grow>> = <<drop+grow>>\) 把。
        - ask:
            en: By how many dollars does the price rise?
            zh: 价格要涨多少元？
          answer: <<rise>>
          unit: {en: dollars, zh: 元}
          hint:
            en: It rises until the shortage is gone.
            zh: 一直涨到缺口消失为止。
          text:
            en: The price rises by \(<<tax*grow>> \div <<drop+grow>> = <<rise>>\) dollars.
            zh: 价格要涨 \(<<tax*grow>> \div <<drop+grow>> = <<rise>>\) 元。
        - ask:
            en: So what price do buyers pay?
            zh: 那么买家每把要付多少元？
          hint:
            en: Add the rise to the old price.
            zh: 用原来的价格加上涨幅。
          text:
            en: Buyers pay \(<<price>> + <<rise>> = <<new>>\) dollars. Sellers bear the rest of the tax.
            zh: 买家要付 \(<<price>> + <<rise>> = <<new>>\) 元，其余的税由卖家承担。
      hints:
        - en: Try leaving the price where it is. Would supply still match demand?
          zh: 先假设价格不变，供求还相等吗？
        - en: Find the shortage that the tax causes at the old price, then raise the price until it disappears.
          zh: 先算出原价下税造成的缺口，再涨价直到缺口消失。
      explanations:
        - en: The law says who hands over a tax, but the market decides who bears it. Sellers can pass on only part, because higher prices drive buyers away.
          zh: 法律规定由谁缴税，市场却决定由谁承担。涨价会赶走顾客，所以卖家只能转嫁一部分。
        - en: Push a wedge between a soft spring and a stiff spring. Both give way, but by different amounts, whichever side you push it in from.
          zh: 在一软一硬两根弹簧之间塞进楔子，两边都会退让，只是多少不同，和从哪边塞进去无关。
      mistakes:
        - answer: <<price+tax>>
          feedback:
            en: That passes on the whole tax. Sellers would then offer as many as before, while buyers would want fewer.
            zh: 这是把税全转给了买家。那样卖家的供给和原来一样，买家却买得少了。
        - answer: <<price>>
          feedback:
            en: That leaves the whole tax with the sellers. They would offer fewer, and the shortage would push the price up.
            zh: 这是让卖家承担全部的税。那样他们会少卖，短缺就会推高价格。
        - answer: <<price+tax/2>>
          feedback:
            en: That splits the tax evenly, but buyers and sellers don't react equally strongly.
            zh: 这是把税平分了，可买卖双方对价格的反应并不一样大。
    checks:
      - relation: setting
        difficulty: 3
        variables:
          - wage = 20..30 step 5
          - fall = 2..5
          - leave = one of 5, 10, 15
          - add = one of 5, 10, 20
          - require leave != add
          - jobs = 40..100 step 20
          - seekers = jobs + fall * (leave + add)
          - hired = jobs + fall * add
          - require hired != wage + fall and hired != wage - fall
        text:
          en: At a wage of **<<wage>> dollars** an hour, **<<seekers>> students** want summer jobs, but only **<<jobs>> jobs** are offered. For each dollar that the wage falls, **<<leave>> fewer** students want one and **<<add>> more** jobs are offered. Once the wage settles where supply meets demand, how many students have jobs?
          zh: 时薪为 **<<wage>> 元**时，有 **<<seekers>> 名学生**想做暑期工，岗位却只有 **<<jobs>> 个**。时薪每降 1 元，想做的学生就**少 <<leave>> 名**，岗位就**多 <<add>> 个**。时薪稳定在供求平衡的水平后，有多少名学生上岗？
        answer: <<hired>>
        steps:
          - en: The gap of <<seekers - jobs>> closes by <<leave + add>> for each dollar, so the wage falls by <<fall>> dollars.
            zh: 缺口是 <<seekers - jobs>>，每降 1 元缩小 <<leave + add>>，所以时薪下降 <<fall>> 元。
          - en: Then \(<<jobs>> + <<fall>> \times <<add>> = <<hired>>\) students have jobs.
            zh: 这时有 \(<<jobs>> + <<fall>> \times <<add>> = <<hired>>\) 名学生上岗。
        mistakes:
          - answer: <<(jobs + seekers) / 2>>
            feedback:
              en: The two sides react by different amounts, so they don't meet halfway.
              zh: 双方反应的大小不同，不会正好在中间相遇。
          - answer: <<wage - fall>>
            feedback:
              en: That is the new wage, not the number of jobs.
              zh: 这是新的时薪，不是上岗人数。
      - relation: reverse
        difficulty: 4
        variables:
          - rise = 2..6
          - borne = 2..6
          - require rise != borne
          - tax = rise + borne
          - scale = one of 5, 10, 20
          - drop = borne * scale
          - grow = rise * scale
        text:
          en: Kite sellers must pay a new tax of **<<tax>> dollars** a kite. Once supply matches demand again, buyers pay **<<rise>> dollars more** than before. Buyers want **<<drop>> fewer** kites for each extra dollar that they pay. How many fewer kites do sellers offer for each dollar less that they keep?
          zh: 卖风筝的商家每卖一只要新缴 **<<tax>> 元**税。供求重新平衡后，买家每只比原来**多付 <<rise>> 元**。买家每多付 1 元，就**少买 <<drop>> 只**。商家到手的钱每少 1 元，就少供应多少只？
        answer: <<grow>>
        steps:
          - en: Buyers take \(<<rise>> \times <<drop>> = <<rise * drop>>\) fewer kites, so sellers must be offering that many fewer too.
            zh: 买家少买 \(<<rise>> \times <<drop>> = <<rise * drop>>\) 只，商家也一定少供应这么多。
          - en: Sellers keep \(<<tax>> - <<rise>> = <<borne>>\) dollars less a kite.
            zh: 商家每只到手的钱少了 \(<<tax>> - <<rise>> = <<borne>>\) 元。
          - en: For each dollar, they offer \(<<rise * drop>> \div <<borne>> = <<grow>>\) fewer.
            zh: 每少 1 元，就少供应 \(<<rise * drop>> \div <<borne>> = <<grow>>\) 只。
        mistakes:
          - answer: <<round(rise * drop / tax, 2)>>
            feedback:
              en: Sellers don't lose the whole tax. The higher price pays part of it.
              zh: 税并不全由商家承担，涨价抵掉了一部分。
          - answer: <<rise * drop>>
            feedback:
              en: That is the whole fall in sales, not the fall for each dollar.
              zh: 这是销量总共减少的数量，不是每 1 元对应的数量。
      - relation: setting
        difficulty: 4
        variables:
          - price = 40..80 step 10
          - want = 10..40 step 10
          - offer = 10..40 step 10
          - grant = 6..20
          - rise = grant * want / (want + offer)
          - new = price + rise
          - require want != offer and whole(rise) and rise > 1 and grant - rise > 1
        text:
          en: Cycle helmets sell for **<<price>> dollars**, where supply matches demand. The city starts refunding **buyers <<grant>> dollars** a helmet. Buyers want **<<want>> more** for each dollar less that a helmet really costs them. Shops offer **<<offer>> more** for each extra dollar that they get. What shop price, before the refund, now matches supply and demand?
          zh: 头盔卖 **<<price>> 元**时供求平衡。现在市政府给**买家**每顶返还 **<<grant>> 元**。买家实际花费每少 1 元，就**多买 <<want>> 顶**；商店每多收 1 元，就**多供应 <<offer>> 顶**。供求重新平衡时，店里的售价（返还之前）是多少元？
        answer: <<new>>
        unit: {en: dollars, zh: 元}
        steps:
          - en: At the old shop price, buyers would want \(<<grant>> \times <<want>> = <<grant * want>>\) more helmets than are offered.
            zh: 如果售价不变，需求会比供给多 \(<<grant>> \times <<want>> = <<grant * want>>\) 顶。
          - en: Each dollar on the price closes that gap by <<want + offer>>, so the price rises by <<rise>> dollars.
            zh: 售价每涨 1 元，缺口缩小 <<want + offer>>，所以要涨 <<rise>> 元。
          - en: The shop price is \(<<price>> + <<rise>> = <<new>>\) dollars.
            zh: 售价是 \(<<price>> + <<rise>> = <<new>>\) 元。
        mistakes:
          - answer: <<price>>
            feedback:
              en: The refund makes buyers want more, which pushes the shop price up.
              zh: 返还让买家想买得更多，售价会被推高。
          - answer: <<price + grant - rise>>
            feedback:
              en: That swaps the shares. The side that reacts less gains more of the refund.
              zh: 双方的份额弄反了。反应较小的一方得到的好处更多。

  - slug: comparative-advantage
    title:
      en: Why trade if you're better at everything?
      zh: 样样都强，为什么还要交换？
    summary:
      en: Dividing up the work can leave both sides with more.
      zh: 分工合作，可以让双方都得到更多。
    terms:
      - name: {en: comparative advantage, zh: 比较优势}
        meaning:
          en: You have the comparative advantage in something if making it costs you less of other things than it costs the other person.
          zh: 做同样的东西时，谁放弃的别的东西更少，谁就在这件事上有比较优势。
      - name: {en: gives up, zh: 放弃}
        aliases: {en: [give up, opportunity cost], zh: [代价, 机会成本]}
        meaning:
          en: What you give up is what you could have made in the same time instead.
          zh: 放弃的东西，是同样的时间里本来可以做出的别的东西。
      - name: {en: split that time, zh: 自由分配}
        aliases: {en: [split the time], zh: []}
        meaning:
          en: To split the time is to spend part of it on rolls and the rest on pies.
          zh: 自由分配是可以用部分时间做面包，其余时间做馅饼。
    basic:
      difficulty: 2
      text:
        en: In an hour, Ana can make **12 rolls or 6 pies**. Ben can make **4 rolls or 1 pie**. Whoever gives up fewer pies to make a roll has the **comparative advantage** in rolls. Who has it? Answer with a letter.
        zh: 小安一小时能做 **12 个面包或 6 个馅饼**，小本一小时能做 **4 个面包或 1 个馅饼**。每做一个面包放弃的馅饼更少的人，在面包上有**比较优势**。谁有这个优势？请用字母作答。
      kind: choice
      options:
        - en: Ben, the slower baker
          zh: 做得较慢的小本
        - en: Ana, the faster baker
          zh: 做得较快的小安
        - en: Neither, as their costs are equal
          zh: 都没有，两人的代价相同
      answer: A
      evidence:
        en: Comparative advantage depends on opportunity cost, not on speed.
        zh: 比较优势取决于机会成本，而不是速度。
      steps:
        - ask:
            en: How many pies does Ana give up to make 12 rolls?
            zh: 小安做 12 个面包，要放弃几个馅饼？
          answer: 6
          hint:
            en: How long do the rolls take her, and what else could she make in that time?
            zh: 这些面包要花她多久？同样的时间能做几个馅饼？
          text:
            en: Those rolls take her an hour, which costs her 6 pies.
            zh: 这些面包要花她一小时，也就是放弃 6 个馅饼。
        - ask:
            en: How many pies does the other baker give up to make 12 rolls?
            zh: 另一个人做 12 个面包，要放弃几个馅饼？
          answer: 3
          hint:
            en: First find how many hours he needs.
            zh: 先算他要花几小时。
          text:
            en: He needs \(12 \div 4 = 3\) hours, which costs him 3 pies.
            zh: 他要花 \(12 \div 4 = 3\) 小时，也就是放弃 3 个馅饼。
        - ask:
            en: So who has the comparative advantage in rolls?
            zh: 那么谁在面包上有比较优势？
          hint:
            en: Compare the pies given up for the same number of rolls.
            zh: 做同样多的面包，看看谁放弃的馅饼少。
          text:
            en: The same rolls cost Ben 3 pies and Ana 6, so the answer is A. Being slower doesn't stop him having an advantage.
            zh: 同样多的面包，小本放弃 3 个馅饼，小安却要放弃 6 个，所以选 A。做得慢也可以有比较优势。
      hints:
        - en: Measure the cost of rolls in pies, not in minutes.
          zh: 用馅饼而不是时间来衡量面包的代价。
        - en: Have each of them make 12 rolls, and count the pies that each could have made instead.
          zh: 让两人各做 12 个面包，数数各自本来能做几个馅饼。
      explanations:
        - en: The real cost of making something is what you could have made instead. Very productive people give up a lot whenever they switch tasks.
          zh: 做一样东西真正的代价，是本来能做的别的东西。越能干的人，腾出时间时放弃的也越多。
        - en: Surgeons may type faster than their assistants, and still leave the typing to them. An hour at the keyboard would cost an operation.
          zh: 外科医生打字也许比助理还快，却仍把打字交给助理，因为打一小时字就少做一台手术。
      mistakes:
        - answer: B
          feedback:
            en: Speed gives an absolute advantage. But her hour spent on rolls also costs a lot of pies.
            zh: 做得快是绝对优势。可她花一小时做面包，放弃的馅饼也很多。
        - answer: C
          feedback:
            en: Their costs differ. Count the pies that each gives up for 12 rolls.
            zh: 两人的代价并不一样。数数各做 12 个面包要放弃几个馅饼。
    advanced:
      difficulty: 4
      variables:
        - ana_pies = 3..6
        - ana_cost = 2..3
        - ana_rolls = ana_pies * ana_cost
        - ben_cost = 4..5
        - ben_rolls = 2 * ben_cost
        - require ben_rolls < ana_rolls
        - order = one of 6, 12
        - require whole(order / ana_pies)
        - hours = 6..8
        - spare = hours - order / ana_pies
        - rolls = spare * ana_rolls + hours * ben_rolls
      text:
        en: In an hour, Ana can make **<<ana_rolls>> rolls or <<ana_pies>> pies**, and Ben **<<ben_rolls>> rolls or 2 pies**. Each works **<<hours>> hours** and may split that time between the tasks. Together they must make **<<order>> pies**. What is the largest number of rolls that they can make as well?
        zh: 小安一小时能做 **<<ana_rolls>> 个面包或 <<ana_pies>> 个馅饼**，小本一小时能做 **<<ben_rolls>> 个面包或 2 个馅饼**。两人各工作 **<<hours>> 小时**，时间可以自由分配。他们必须一共做出 **<<order>> 个馅饼**，此外最多还能做多少个面包？
      answer: <<rolls>>
      evidence:
        en: Total output is greatest when each product is made by whoever has the lower opportunity cost for it.
        zh: 每种产品都交给机会成本较低的人去做，总产量才最大。
      steps:
        - ask:
            en: How many rolls does Ana give up for each pie?
            zh: 小安每做一个馅饼，要放弃几个面包？
          answer: <<ana_cost>>
          hint:
            en: Divide her rolls per hour by her pies per hour.
            zh: 用她每小时做的面包数除以馅饼数。
          text:
            en: Each pie costs Ana \(<<ana_rolls>> \div <<ana_pies>> = <<ana_cost>>\) rolls.
            zh: 小安每个馅饼的代价是 \(<<ana_rolls>> \div <<ana_pies>> = <<ana_cost>>\) 个面包。
        - ask:
            en: How many rolls does Ben give up for each pie?
            zh: 小本每做一个馅饼，要放弃几个面包？
          answer: <<ben_cost>>
          hint:
            en: Do the same with his hourly figures.
            zh: 用他每小时的产量同样算一算。
          text:
            en: Each pie costs Ben \(<<ben_rolls>> \div 2 = <<ben_cost>>\) rolls, so Ana should make the pies.
            zh: 小本每个馅饼的代价是 \(<<ben_rolls>> \div 2 = <<ben_cost>>\) 个面包，所以馅饼该由小安做。
        - ask:
            en: After making all the pies, how many rolls can Ana still make?
            zh: 做完全部馅饼后，小安还能做多少个面包？
          answer: <<spare*ana_rolls>>
          hint:
            en: Take the time for the pies out of her working day.
            zh: 从她的工作时间里扣掉做馅饼的时间。
          text:
            en: She has \(<<hours>> - <<order>> \div <<ana_pies>> = <<spare>>\) hours left, for \(<<spare>> \times <<ana_rolls>> = <<spare*ana_rolls>>\) rolls.
            zh: 她还剩 \(<<hours>> - <<order>> \div <<ana_pies>> = <<spare>>\) 小时，能做 \(<<spare>> \times <<ana_rolls>> = <<spare*ana_rolls>>\) 个面包。
        - ask:
            en: So how many rolls can they make at most?
            zh: 那么两人最多能做多少个面包？
          hint:
            en: Ben spends his whole day on rolls.
            zh: 小本可以一整天都做面包。
          text:
            en: They make \(<<spare*ana_rolls>> + <<hours>> \times <<ben_rolls>> = <<rolls>>\) rolls.
            zh: 一共能做 \(<<spare*ana_rolls>> + <<hours>> \times <<ben_rolls>> = <<rolls>>\) 个面包。
      hints:
        - en: Every pie costs some rolls. Does it cost the same whoever makes it?
          zh: 每做一个馅饼都要少做一些面包。换个人做，代价一样吗？
        - en: Give the pies to whoever loses fewer rolls per pie, and fill all the remaining time with rolls.
          zh: 把馅饼交给放弃面包较少的人，其余时间全做面包。
      explanations:
        - en: To get the most from a team, give each task to whoever sacrifices least by doing it. That need not leave the fastest roll maker on rolls.
          zh: 要让团队产出最多，就把每件事交给做它牺牲最小的人。做面包最快的人，不一定就该一直做面包。
        - en: Your best player may be best in every position, but can play in only a single place. You put them where their lead over the others is greatest.
          zh: 最好的球员也许每个位置都最强，却只能踢一个位置。该把他放在领先别人最多的地方。
      mistakes:
        - answer: <<hours*(ana_rolls+ben_rolls)-order*ben_cost>>
          feedback:
            en: That keeps Ana on rolls because she is faster at them. But her lead at pies is greater still.
            zh: 这是因为小安做面包快，就让她只做面包。可她做馅饼领先得更多。
        - answer: <<hours*(ana_rolls+ben_rolls)-order*(ben_cost+ana_cost)/2>>
          feedback:
            en: That shares the pies equally. Every pie moved to the baker with the lower cost saves some rolls.
            zh: 这是把馅饼平分给两人。每把一个馅饼转给代价低的人，就能多出一些面包。
    checks:
      - relation: reverse
        difficulty: 2
        variables:
          - ratio = 2..5
          - fast = 6..12
          - slow = 3..8
          - require slow < fast - 1
          - many = fast * ratio
          - cards = slow * ratio
          - require cards != fast
        text:
          en: In an hour, Mia can wrap **<<fast>> gifts or write <<many>> cards**. Leo can wrap **<<slow>> gifts** in an hour. **Neither** of them has a comparative advantage in either task. How many cards can Leo write in an hour?
          zh: 小米一小时能**包 <<fast>> 份礼物，或写 <<many>> 张贺卡**。小乐一小时能**包 <<slow>> 份礼物**。在这两件事上，**谁都没有**比较优势。小乐一小时能写多少张贺卡？
        answer: <<cards>>
        steps:
          - en: Mia gives up \(<<many>> \div <<fast>> = <<ratio>>\) cards for each gift. With no comparative advantage, Leo gives up the same.
            zh: 小米每包一份礼物，放弃 \(<<many>> \div <<fast>> = <<ratio>>\) 张贺卡。谁都没有比较优势，说明小乐的代价也一样。
          - en: He can write \(<<slow>> \times <<ratio>> = <<cards>>\) cards.
            zh: 他能写 \(<<slow>> \times <<ratio>> = <<cards>>\) 张。
        mistakes:
          - answer: <<many>>
            feedback:
              en: It is what they give up that must be equal, not their speed.
              zh: 相等的应该是两人放弃的东西，而不是速度。
          - answer: <<many - fast + slow>>
            feedback:
              en: Compare the cards given up for each gift, not the gap between the numbers.
              zh: 要比较每份礼物放弃几张贺卡，而不是两个数相差多少。
      - relation: setting
        difficulty: 3
        variables:
          - cheap = 2..4
          - dear = 3..6
          - require dear > cheap
          - hill = 2..4
          - valley = 5..8
          - need = one of 12, 20, 24, 30, 40
          - require whole(need / hill) and hill != cheap
          - lost = need * cheap
          - require lost != valley * dear
        text:
          en: A farm has plenty of valley plots and hill plots, all growing wheat. A valley plot yields **<<valley * dear>> sacks of wheat or <<valley>> of beans**. A hill plot yields **<<hill * cheap>> of wheat or <<hill>> of beans**. Plots can be split. The farmer now needs **<<need>> sacks of beans**. What is the fewest sacks of wheat that she must give up?
          zh: 农场的河谷地和山坡地都足够多，现在全种着小麦。每块河谷地能收 **<<valley * dear>> 袋小麦或 <<valley>> 袋豆子**，每块山坡地能收 **<<hill * cheap>> 袋小麦或 <<hill>> 袋豆子**。一块地可以分开种。要改种出 **<<need>> 袋豆子**，小麦至少会减产多少袋？
        answer: <<lost>>
        steps:
          - en: A sack of beans costs <<dear>> sacks of wheat in the valley, but only <<cheap>> on the hill.
            zh: 每收一袋豆子，河谷地要少收 <<dear>> 袋小麦，山坡地只少收 <<cheap>> 袋。
          - en: So the beans go on the hill, and she gives up \(<<need>> \times <<cheap>> = <<lost>>\) sacks.
            zh: 所以豆子种在山坡上，少收 \(<<need>> \times <<cheap>> = <<lost>>\) 袋小麦。
        mistakes:
          - answer: <<need * dear>>
            feedback:
              en: The valley grows more beans a plot, but gives up more wheat for each sack.
              zh: 河谷地的豆子产量虽高，每袋豆子放弃的小麦却更多。
      - relation: setting
        difficulty: 4
        variables:
          - cheap = 2..3
          - dear = 5..7
          - fast = 2..3
          - slow = one of 8, 10, 12
          - require slow > fast * dear / cheap
          - count = one of 4, 5, 6, 7, 9, 11
          - gain = count * (dear - cheap)
          - require gain != count * fast and gain != count * cheap and gain != fast * slow
          - require gain != slow * cheap and gain != fast * dear and gain != slow
          - require dear - cheap != slow * cheap - fast * dear
        text:
          en: Ida needs **<<fast>> hours for a basket or <<fast * dear>> for a net**. Tom needs **<<slow>> hours for a basket or <<slow * cheap>> for a net**. Both make plenty of each. Now one takes over **<<count>> nets** from the other, and neither's total hours change. At best, how many **more baskets** can they make between them?
          zh: 阿芳**编一只篮子要 <<fast>> 小时，织一张网要 <<fast * dear>> 小时**。阿东**编一只篮子要 <<slow>> 小时，织一张网要 <<slow * cheap>> 小时**。两人原来两样都做很多。现在一人替另一人织 **<<count>> 张网**，各自的总工时不变。两人合计最多能比原来**多编**几只篮子？
        answer: <<gain>>
        steps:
          - en: Making a net costs Ida <<dear>> baskets, and Tom only <<cheap>>. So Tom takes over the nets.
            zh: 织一张网，阿芳要放弃 <<dear>> 只篮子，阿东只放弃 <<cheap>> 只。所以这些网交给阿东织。
          - en: Ida makes <<count * dear>> more baskets and Tom <<count * cheap>> fewer, a gain of \(<<count * dear>> - <<count * cheap>> = <<gain>>\).
            zh: 阿芳多编 <<count * dear>> 只，阿东少编 <<count * cheap>> 只，合计多 \(<<count * dear>> - <<count * cheap>> = <<gain>>\) 只。
        mistakes:
          - answer: <<count * cheap>>
            feedback:
              en: That hands the nets to Ida, and counts only Tom's extra baskets. She is faster, but gives up more baskets for a net.
              zh: 这是把网交给了阿芳，又只算了阿东多编的篮子。她虽然快，织一张网放弃的篮子却更多。
          - answer: <<count * dear>>
            feedback:
              en: That is Ida's gain. Tom now has less time for baskets.
              zh: 这是阿芳多编的。阿东编篮子的时间变少了。

  - slug: profit-and-price
    title:
      en: Will your stall make money?
      zh: 你的小摊能赚钱吗？
    summary:
      en: Separate fixed costs from the cost of each sale, and see what a discount does to profit.
      zh: 分清固定成本和每件的成本，看看降价怎样吃掉利润。
    terms:
      - name: {en: profit, zh: 利润}
        meaning:
          en: Profit is the money left from your sales after all your costs are paid.
          zh: 利润是卖东西收到的钱，扣掉所有成本后剩下的部分。
      - name: {en: cost, zh: 成本}
        aliases: {en: [], zh: [进价]}
        meaning:
          en: A cost is money that you have to spend in order to make or get what you sell.
          zh: 成本是为了做出或买进商品而花的钱。
      - name: {en: rent, zh: 租金}
        aliases: {en: [stall], zh: [摊位]}
        meaning:
          en: A stall is a small stand to sell from, and rent is what you pay to use it, however much you sell.
          zh: 租金是使用摊位要付的钱，不管卖出多少都要付。
      - name: {en: expression, zh: 式子}
        aliases: {en: [formula, n], zh: [表达式, n]}
        meaning:
          en: An expression is a calculation written with the letter \(n\) standing for a number, here how many you sell.
          zh: 式子是用字母 \(n\) 代替数写出的算式，这里 \(n\) 是卖出的杯数。
    basic:
      difficulty: 2
      text:
        en: You rent a stall for **60 dollars** a day. Each smoothie costs you **3 dollars** to make, and sells for **8 dollars**. Write an expression for the day's profit, in dollars, if you make and sell \(n\) smoothies.
        zh: 你租了一个摊位，每天租金 **60 元**。每杯果汁成本 **3 元**，售价 **8 元**。如果一天做了 \(n\) 杯并全部卖出，利润是多少元？请写出式子。
      kind: expression
      answer: 5n-60
      evidence:
        en: Profit is revenue less costs. Ingredients are paid for with each sale, and rent is paid once, whatever is sold.
        zh: 利润等于收入减去成本。原料成本随销量增加，租金则不论卖多少都只付一次。
      steps:
        - ask:
            en: How much money do customers pay you, in terms of \(n\)?
            zh: 顾客一共付给你多少钱？用含 \(n\) 的式子表示。
          kind: expression
          answer: 8n
          hint:
            en: Multiply the price by the number sold.
            zh: 用售价乘杯数。
          text:
            en: Customers pay you \(8n\) dollars.
            zh: 顾客一共付 \(8n\) 元。
        - ask:
            en: What are all your costs for the day, in terms of \(n\)?
            zh: 这一天的总成本是多少？用含 \(n\) 的式子表示。
          kind: expression
          answer: 3n+60
          hint:
            en: Some costs come with every smoothie, and the rent comes only once.
            zh: 原料每杯都要花钱，租金只付一次。
          text:
            en: Your costs are \(3n + 60\) dollars.
            zh: 总成本是 \(3n + 60\) 元。
        - ask:
            en: So what is the expression for your profit?
            zh: 那么利润怎样表示？
          hint:
            en: Take all the costs away from the takings, and simplify.
            zh: 用收入减去全部成本，再化简。
          text:
            en: The profit is \(8n - (3n + 60) = 5n - 60\) dollars, so you break even at 12 smoothies.
            zh: 利润是 \(8n - (3n + 60) = 5n - 60\) 元，卖到 12 杯时刚好保本。
      hints:
        - en: Which amounts grow as you sell more, and which stays fixed?
          zh: 哪些钱随销量增加，哪些固定不变？
        - en: Work out what each sale leaves you after ingredients, then allow for the rent.
          zh: 先算每杯扣掉原料后剩多少，再考虑租金。
      explanations:
        - en: Each sale leaves a margin over its own cost. Those margins must first cover the fixed costs, and only what remains is profit.
          zh: 每卖一件，扣掉它自己的成本后都剩一点。这些钱要先填上固定成本，多出来的才是利润。
        - en: The rent is a hole that you start the day in. Each sale is a step up a ladder, and profit is your height above the ground.
          zh: 租金像一个坑，你每天从坑底出发。每卖一杯就往上爬一级，高出地面的部分才是利润。
      mistakes:
        - answer: 8n-60
          feedback:
            en: That forgets that every smoothie costs something to make.
            zh: 这样忘了每杯果汁都有原料成本。
        - answer: 5n
          feedback:
            en: That leaves out the rent, which you owe even if you sell nothing.
            zh: 这样漏了租金，一杯不卖也得交。
        - answer: 5n+60
          feedback:
            en: That adds the rent to your profit. When you subtract the costs, subtract all of them.
            zh: 这是把租金加进了利润。减成本时，每一项都要减。
    advanced:
      difficulty: 3
      variables:
        - price = one of 20, 40, 50, 100
        - cut = one of 10, 20
        - share = 40..70 step 10
        - cost = price * share / 100
        - sold = 30..120 step 30
        - margin = price - cost
        - new_margin = margin - price * cut / 100
        - profit = sold * margin
        - needed = profit / new_margin
        - require whole(needed) and new_margin > 1
        - require needed != cost+new_margin and needed != cost and needed != price
        - require cost+new_margin != needed-sold and new_margin != needed-sold
      text:
        en: You buy T-shirts for **<<cost>> dollars** each, and sell **<<sold>> a week at <<price>> dollars**. You have no other costs. If you **cut the price by <<cut>>%**, how many must you sell a week to make the **same profit**?
        zh: 你以每件 **<<cost>> 元**进 T 恤，按**每件 <<price>> 元**出售，**每周卖 <<sold>> 件**，没有其他成本。如果**降价 <<cut>>%**，每周要卖多少件，**利润才和原来一样**？
      answer: <<needed>>
      evidence:
        en: Profit is the margin on each item times the number sold. A price cut comes wholly out of the margin, since the cost is unchanged.
        zh: 利润等于每件的毛利乘销量。进价不变，所以降价的部分全部从毛利里扣。
      steps:
        - ask:
            en: How many dollars of profit do you make in a week now?
            zh: 现在每周的利润是多少元？
          answer: <<profit>>
          hint:
            en: Find the profit on a shirt, and multiply by the number sold.
            zh: 先算每件赚多少，再乘销量。
          text:
            en: The weekly profit is \((<<price>> - <<cost>>) \times <<sold>> = <<profit>>\).
            zh: 每周的利润是 \((<<price>> - <<cost>>) \times <<sold>> = <<profit>>\) 元。
        - ask:
            en: What is the price after the cut, in dollars?
            zh: 降价后每件卖多少元？
          answer: <<cost+new_margin>>
          hint:
            en: Take <<cut>>% off the selling price.
            zh: 从售价里减去 <<cut>>%。
          text:
            en: The new price is \(<<price>> \times <<1-cut/100>> = <<cost+new_margin>>\).
            zh: 新的售价是 \(<<price>> \times <<1-cut/100>> = <<cost+new_margin>>\) 元。
        - ask:
            en: How many dollars of profit does each shirt make at that price?
            zh: 按这个价格，每件赚多少元？
          answer: <<new_margin>>
          hint:
            en: You still pay the same for each shirt.
            zh: 每件的进价没有变。
          text:
            en: The profit on a shirt falls to \(<<cost+new_margin>> - <<cost>> = <<new_margin>>\).
            zh: 每件只赚 \(<<cost+new_margin>> - <<cost>> = <<new_margin>>\) 元。
        - ask:
            en: So how many shirts must you sell a week?
            zh: 那么每周要卖多少件？
          hint:
            en: Divide the old weekly profit by the new profit per shirt.
            zh: 用原来每周的利润除以现在每件的利润。
          text:
            en: You must sell \(<<profit>> \div <<new_margin>> = <<needed>>\) shirts.
            zh: 要卖 \(<<profit>> \div <<new_margin>> = <<needed>>\) 件。
      hints:
        - en: Follow the profit on each shirt, not its price.
          zh: 盯住每件的利润，而不是售价。
        - en: Find the weekly profit before the cut, and the profit per shirt after it.
          zh: 算出降价前每周的利润，和降价后每件的利润。
      explanations:
        - en: Your supplier doesn't share in your discount. The whole cut comes out of your margin, so a small share of the price is a big share of the profit.
          zh: 供货商不会替你分担折扣。降的钱全从毛利里出，所以售价的一小部分，就是利润的一大部分。
        - en: Think of the price as a glass of cola, with your profit as the froth on top. Skim a little off the glass, and much of the froth has gone.
          zh: 把售价想成一杯可乐，利润是顶上的泡沫。从杯口撇掉一点点，泡沫就少了一大截。
      mistakes:
        - answer: <<sold*(100+cut)/100>>
          feedback:
            en: That assumes that <<cut>>% more sales make up for <<cut>>% off. The profit on each shirt falls by a much larger share.
            zh: 这是以为降价 <<cut>>%，多卖 <<cut>>% 就能补回来。其实每件利润下降的比例要大得多。
        - answer: <<needed-sold>>
          feedback:
            en: That is the number of extra shirts. The question asks for the whole week's sales.
            zh: 这是要多卖的件数，题目问的是每周一共卖多少件。
    checks:
      - relation: reverse
        difficulty: 2
        variables:
          - margin = one of 4, 5, 6, 8
          - meal = 3..7
          - price = margin + meal
          - tickets = 40..120 step 10
          - hall = 100..300 step 20
          - goal = tickets * margin - hall
          - require goal >= 100 and goal != hall
          - require tickets != hall and tickets != goal and ceil((hall + goal) / price) != ceil(goal / margin)
        text:
          en: A school dance pays **<<hall>> dollars** for a band, and **<<meal>> dollars** for each guest's snacks. Tickets cost **<<price>> dollars**, one for each guest. How many tickets must be sold to make a profit of **<<goal>> dollars**?
          zh: 学校办晚会，请乐队花 **<<hall>> 元**，每位来宾的点心花 **<<meal>> 元**。门票每人一张，每张 **<<price>> 元**。要获得 **<<goal>> 元**利润，需要卖出多少张票？
        answer: <<tickets>>
        steps:
          - en: Each ticket leaves \(<<price>> - <<meal>> = <<margin>>\) dollars. Together they must cover the band and the profit, <<hall + goal>> dollars.
            zh: 每张票净得 \(<<price>> - <<meal>> = <<margin>>\) 元，合起来要够付乐队的钱并留下利润，共 <<hall + goal>> 元。
          - en: That takes \(<<hall + goal>> \div <<margin>> = <<tickets>>\) tickets.
            zh: 需要 \(<<hall + goal>> \div <<margin>> = <<tickets>>\) 张。
        mistakes:
          - answer: <<ceil((hall + goal) / price)>>
            feedback:
              en: Part of every ticket goes on snacks.
              zh: 每张票都有一部分要用来买点心。
          - answer: <<ceil(goal / margin)>>
            feedback:
              en: The band must be paid before there is any profit.
              zh: 先付清乐队的钱，才谈得上利润。
      - relation: setting
        difficulty: 3
        variables:
          - fare = one of 20, 40, 50, 80
          - cut = one of 5, 10, 15, 20
          - share = one of 50, 60, 75, 80
          - cost = fare * share / 100
          - margin = fare - cost
          - loss = fare * cut / 100
          - fall = 100 * loss / margin
          - require whole(cost, loss, fall) and fall < 100 and fall != 100 - fall
          - require fall != fare and fall != cost
        text:
          en: A driver takes **<<fare>> dollars** for each airport trip, and spends **<<cost>> dollars** on fuel and tolls. She has no other costs. A booking app now starts keeping **<<cut>>% of each fare**. She makes as many trips as before. By what percentage does her **profit** fall?
          zh: 一位司机每跑一趟机场收 **<<fare>> 元**车费，油费和过路费要花 **<<cost>> 元**，没有其他成本。现在平台开始抽取**车费的 <<cut>>%**。她跑的趟数不变，**利润**下降百分之几？
        answer: <<fall>>%
        accept:
          - <<fall>>
        steps:
          - en: A trip used to leave her <<margin>> dollars. The app takes <<loss>> dollars, all of it out of that profit.
            zh: 原来每趟赚 <<margin>> 元。平台抽走 <<loss>> 元，全部出自这份利润。
          - en: The fall is <<loss>> out of <<margin>>, or <<fall>>%.
            zh: <<margin>> 元里少了 <<loss>> 元，下降 <<fall>>%。
        mistakes:
          - answer: <<cut>>%
            feedback:
              en: That is the share of the fare. Her costs don't fall, so profit falls by a bigger share.
              zh: 这是占车费的比例。成本没有减少，所以利润下降的比例更大。
      - relation: setting
        difficulty: 4
        variables:
          - fee = one of 20, 40, 50
          - rise = one of 10, 20, 25
          - share = 40..80 step 10
          - cost = fee * share / 100
          - members = 60..300 step 30
          - rent = 100..300 step 100
          - margin = fee - cost
          - wider = margin + fee * rise / 100
          - needed = members * margin / wider
          - fewer = members - needed
          - require whole(wider, needed) and fewer != needed and members * margin > rent
          - require fewer != fee and fewer != cost and fewer != rent
          - require fewer != rise
        text:
          en: A swimming club has **<<members>> members** paying **<<fee>> dollars** a month. Each member costs it **<<cost>> dollars** a month, and its office costs a fixed **<<rent>>**. It **raises the fee by <<rise>>%**. How many members can it **lose** and still make the same monthly profit?
          zh: 游泳俱乐部有 **<<members>> 名会员**，每人每月交 **<<fee>> 元**。每名会员每月带来 **<<cost>> 元**成本，办公室每月另有 **<<rent>> 元**固定开支。现在**会费上涨 <<rise>>%**。会员**减少**多少名时，每月利润恰好和原来一样？
        answer: <<fewer>>
        steps:
          - en: The office costs the same either way, so members must still bring in \(<<members>> \times <<margin>> = <<members * margin>>\) dollars beyond their own costs.
            zh: 办公室开支不变，所以会费扣除会员成本后，仍须有 \(<<members>> \times <<margin>> = <<members * margin>>\) 元。
          - en: Each now brings in <<wider>> dollars, so <<needed>> members are enough.
            zh: 现在每名会员净得 <<wider>> 元，有 <<needed>> 名就够了。
          - en: It can lose \(<<members>> - <<needed>> = <<fewer>>\) members.
            zh: 可以减少 \(<<members>> - <<needed>> = <<fewer>>\) 名。
        mistakes:
          - answer: <<members * rise / 100>>
            feedback:
              en: The whole rise is profit, so the profit on each member grows by a bigger percentage than the fee.
              zh: 涨的钱全是利润，所以每名会员带来的利润，涨幅比会费大。
          - answer: <<needed>>
            feedback:
              en: That is how many must stay, not how many can leave.
              zh: 这是需要留下的人数，不是可以减少的人数。
