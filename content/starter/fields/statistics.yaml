position: 6
title: {en: Statistics, zh: 统计}
topics:
  - slug: mean-and-median
    title:
      en: When the average misleads
      zh: 你“被平均”了吗？
    summary:
      en: One extreme value can drag the mean a long way. Meet the average that stays put.
      zh: 一个极端值就能把平均数拉得很远，中位数却稳得住。
    terms:
      - name: {en: median, zh: 中位数}
        meaning:
          en: The median is the middle value once all are put in order of size, or halfway between the middle pair if there is no single middle.
          zh: 中位数是把数据按大小排好后正中间的值；如果正中间有两个数，就取它们的平均数。
      - name: {en: mean, zh: 平均数}
        aliases: {en: [average], zh: [平均值]}
        meaning:
          en: The mean is the total of the values divided by how many there are.
          zh: 平均数是所有数据的总和除以数据的个数。
      - name: {en: exceed, zh: 多多少}
        meaning:
          en: To exceed is to be bigger, so "by how much" asks for the gap between them.
          zh: “多多少”问的是大的数和小的数之间的差。
      - name: {en: colleague, zh: 通勤}
        aliases: {en: [], zh: [同事]}
        meaning:
          en: Colleagues are people who work together.
          zh: 同事是在一起工作的人，通勤是上下班路上的往来。
    basic:
      difficulty: 1
      variables:
        - first = 2..4
        - second = 5..6
        - low = 7..12
        - half_gap = 2..4
        - high = low + 2 * half_gap
        - fifth = 21..25
        - top = 40..60
        - median = low + half_gap
        - mean = (first + second + low + high + fifth + top) / 6
        - require whole(mean)
        - require median != 16 and high != mean
      text:
        en: Six friends count the books that they read last year, and get **<<low>>, <<first>>, <<top>>, <<high>>, <<second>> and <<fifth>>**. What is the **median**, the middle of these values?
        zh: 六位朋友去年读的书分别是 **<<low>>、<<first>>、<<top>>、<<high>>、<<second>>、<<fifth>>** 本。这组数据的**中位数**（处在正中间的值）是多少？
      answer: <<median>>
      evidence:
        en: The median of an even number of values is the mean of the middle pair, once the values are sorted.
        zh: 数据个数为偶数时，中位数是排序后中间两个数的平均数。
      steps:
        - ask:
            en: Put the values in order, smallest first. Which comes third?
            zh: 把这些数从小到大排好。排第三的是几？
          answer: <<low>>
          hint:
            en: Find the smallest value, then the next smallest, then the one after that.
            zh: 先找最小的，再找第二小的，然后看下一个。
          text:
            en: In order, the values begin <<first>>, <<second>>, <<low>>, so the third is <<low>>.
            zh: 从小到大依次是 <<first>>、<<second>>、<<low>>……排第三的是 <<low>>。
        - ask:
            en: With six values, the third and fourth share the middle. Which comes fourth?
            zh: 一共六个数，第三个和第四个同在中间。排第四的是几？
          answer: <<high>>
          hint:
            en: It is the smallest of the values that you haven't placed yet.
            zh: 它是还没排的数里最小的那个。
          text:
            en: The full order is <<first>>, <<second>>, <<low>>, <<high>>, <<fifth>>, <<top>>, so <<low>> and <<high>> share the middle.
            zh: 完整的顺序是 <<first>>、<<second>>、<<low>>、<<high>>、<<fifth>>、<<top>>，中间两个是 <<low>> 和 <<high>>。
        - ask:
            en: So what is the median?
            zh: 那么中位数是多少？
          hint:
            en: Take the number halfway between the two middle values.
            zh: 取中间两个数的平均数。
          text:
            en: The median is \((<<low>> + <<high>>) \div 2 = <<median>>\). The friend who read <<top>> books doesn't drag it up.
            zh: 中位数是 \((<<low>> + <<high>>) \div 2 = <<median>>\)，没有被读了 <<top>> 本的那位朋友拉高。
      hints:
        - en: The middle only means something once the values are in order.
          zh: 先排好顺序，“中间”才有意义。
        - en: Sort the values. Two of them share the middle, so go halfway between those.
          zh: 排序后，中间有两个数，取它们的平均数。
      explanations:
        - en: The median splits sorted data into a lower half and an upper half. With an even number of values, it lies halfway between the two in the middle.
          zh: 中位数把排好序的数据分成较小的一半和较大的一半。数据个数是偶数时，它就是中间两个数的平均数。
        - en: Line up four children by age, say 2, 4, 8 and 16. Nobody stands exactly in the middle, so you point between the 4 and the 8, at 6.
          zh: 让 2 岁、4 岁、8 岁、16 岁的四个孩子按年龄站队。没有人正好在中间，就取 4 和 8 的正中间，也就是 6。
      mistakes:
        - answer: <<mean>>
          feedback:
            en: That is the mean, which the <<top>> pulls upwards. The median comes from the middle of the sorted list.
            zh: 这是平均数，它被 <<top>> 拉高了。中位数要看排序后的中间位置。
        - answer: <<(top+high)/2>>
          feedback:
            en: That is the middle of the list as it was written. Sort the values first.
            zh: 这是按原来的顺序取的中间。要先排序。
        - answer: <<(first+top)/2>>
          feedback:
            en: That is halfway between the smallest and the largest. The median uses the values in the middle.
            zh: 这是最小值和最大值的正中间。中位数看的是排在中间的数。
    advanced:
      difficulty: 3
      variables:
        - mean = 30..40 step 5
        - median = 21..28
        - extra = one of 45, 63, 72, 90
        - total = 9 * mean + extra
        - new_mean = total / 9
        - gap = new_mean - median
        - require gap != median and gap != 9
      text:
        en: Nine colleagues have a **mean** journey to work of <<mean>> minutes and a **median** of <<median>>. The one with the longest journey moves house, and that journey gets **<<extra>> minutes longer**. By how many minutes does the mean now exceed the median?
        zh: 九位同事通勤时间的**平均数**是 <<mean>> 分钟，**中位数**是 <<median>> 分钟。通勤最久的那位搬了家，时间又**多了 <<extra>> 分钟**。现在平均数比中位数多多少分钟？
      answer: <<gap>>
      unit: {en: minutes, zh: 分钟}
      evidence:
        en: The mean is the total divided by the count. Raising the largest value leaves the order, and so the median, unchanged.
        zh: 平均数等于总和除以个数。把最大的数再加大，顺序不变，中位数也就不变。
      steps:
        - ask:
            en: After the move, how many minutes do all nine journeys add up to?
            zh: 搬家之后，九个人的通勤时间加起来是多少分钟？
          answer: <<total>>
          unit: {en: minutes, zh: 分钟}
          hint:
            en: The old total is the mean times the number of people. Then add the extra time.
            zh: 原来的总和等于平均数乘人数，再加上多出的时间。
          text:
            en: The journeys now total \(9 \times <<mean>> + <<extra>> = <<total>>\) minutes.
            zh: 现在的总和是 \(9 \times <<mean>> + <<extra>> = <<total>>\) 分钟。
        - ask:
            en: What is the new mean?
            zh: 新的平均数是多少？
          answer: <<new_mean>>
          unit: {en: minutes, zh: 分钟}
          hint:
            en: Share the new total equally among the colleagues.
            zh: 把新的总和平均分给每个人。
          text:
            en: The new mean is \(<<total>> \div 9 = <<new_mean>>\) minutes.
            zh: 新的平均数是 \(<<total>> \div 9 = <<new_mean>>\) 分钟。
        - ask:
            en: What is the median after the move?
            zh: 搬家之后，中位数是多少？
          answer: <<median>>
          unit: {en: minutes, zh: 分钟}
          hint:
            en: Line everyone up by journey time. Does the person in the middle change?
            zh: 按通勤时间排队，站在中间的人变了吗？
          text:
            en: The longest journey is still the longest, so the middle one is unchanged and the median stays at <<median>>.
            zh: 最久的仍然最久，中间那个人没变，所以中位数还是 <<median>>。
        - ask:
            en: So by how many minutes does the mean exceed the median?
            zh: 那么平均数比中位数多多少分钟？
          hint:
            en: Subtract the median from the new mean.
            zh: 用新的平均数减去中位数。
          text:
            en: The mean exceeds the median by \(<<new_mean>> - <<median>> = <<gap>>\) minutes.
            zh: 平均数比中位数多 \(<<new_mean>> - <<median>> = <<gap>>\) 分钟。
      hints:
        - en: Take the mean and the median separately. Does each of them have to change?
          zh: 把平均数和中位数分开想。它们都一定会变吗？
        - en: The mean shares the extra time among all nine people. The median depends only on who is in the middle.
          zh: 平均数会把多出的时间摊给九个人，中位数只看排在中间的是谁。
      explanations:
        - en: The mean uses the size of every value, so any change moves it. The median depends on order, so it can't tell a large top value from an enormous one.
          zh: 平均数用到每个数的大小，任何一个数变了它都会变。中位数只看顺序，最大的数再大，它也察觉不到。
        - en: Suppose that the richest person in a café wins the lottery. The customers' mean wealth soars, but the customer in the middle is no richer than before.
          zh: 假如咖啡馆里最有钱的人又中了大奖，顾客的平均财富会猛涨，可排在中间的那位一分钱也没多。
      mistakes:
        - answer: <<mean-median>>
          feedback:
            en: That is the old gap. It would stay the same only if the mean and the median moved together. Do they?
            zh: 这是原来的差距。只有平均数和中位数同步变化，差距才不变。它们会同步吗？
        - answer: <<mean+extra-median>>
          feedback:
            en: That adds all <<extra>> minutes to the mean. The extra time is shared among nine people.
            zh: 这是把 <<extra>> 分钟全加到了平均数上。多出的时间要摊给九个人。
    checks:
      - relation: setting
        difficulty: 2
        variables:
          - a = 12..14
          - b = 15..19
          - fall = 2..11
          - c = b + fall
          - d = 32..35
          - e = 55..70 step 5
          - puppy = 3..6
          - require d - c != fall
          - require fall != puppy and fall != 5 and fall != (e - puppy) / 5
        text:
          en: The five dogs at a shelter weigh <<d>>, <<a>>, <<e>>, <<c>> and <<b>> kg. The heaviest goes to a new home, and a <<puppy>> kg puppy takes its place. By how many kilograms does the **median** weight fall?
          zh: 救助站的五只狗分别重 <<d>>、<<a>>、<<e>>、<<c>>、<<b>> kg。最重的那只被领养了，又来了一只 <<puppy>> kg 的小狗。体重的**中位数**减少了多少千克？
        answer: <<fall>>
        unit: kg
        steps:
          - en: In order, the weights were <<a>>, <<b>>, <<c>>, <<d>>, <<e>>, with median <<c>>.
            zh: 原来的体重依次是 <<a>>、<<b>>、<<c>>、<<d>>、<<e>>，中位数是 <<c>>。
          - en: Now they are <<puppy>>, <<a>>, <<b>>, <<c>>, <<d>>, so the median falls by \(<<c>> - <<b>> = <<fall>>\) kg.
            zh: 现在依次是 <<puppy>>、<<a>>、<<b>>、<<c>>、<<d>>，所以中位数减少了 \(<<c>> - <<b>> = <<fall>>\) kg。
        mistakes:
          - answer: 0
            feedback:
              en: The new dog is on the other side of the middle, so a different dog is now in the middle.
              zh: 新来的狗排到了另一头，所以站在中间的狗换了。
          - answer: <<(e - puppy) / 5>>
            feedback:
              en: That is how far the mean falls. The median depends on which dog is in the middle.
              zh: 这是平均数减少的量。中位数要看排在中间的是哪只狗。
      - relation: reverse
        difficulty: 3
        variables:
          - a = 3..6
          - b = 8..11
          - c = 14..22
          - gap = 2..5
          - median = c + gap
          - lost = median + gap
          - d = 34..37
          - e = 50..60 step 5
          - require lost != 6 * median - a - b - c - d - e
        text:
          en: A basketball player's scores in six games have a **median** of <<median>>. Five of the scores are <<d>>, <<a>>, <<e>>, <<c>> and <<b>>. The other has been smudged. What is it?
          zh: 一位篮球运动员六场比赛得分的**中位数**是 <<median>>。其中五场的得分是 <<d>>、<<a>>、<<e>>、<<c>>、<<b>>，另一场的得分看不清了。它是多少？
        answer: <<lost>>
        steps:
          - en: In order, the known scores are <<a>>, <<b>>, <<c>>, <<d>>, <<e>>. To give a median of <<median>>, the missing score must share the middle with <<c>>.
            zh: 已知的得分依次是 <<a>>、<<b>>、<<c>>、<<d>>、<<e>>。中位数要是 <<median>>，看不清的得分就得和 <<c>> 同在中间。
          - en: The median is halfway between them, so the score is \(<<median>> + <<gap>> = <<lost>>\).
            zh: 中位数在这两个数的正中间，所以它是 \(<<median>> + <<gap>> = <<lost>>\)。
        mistakes:
          - answer: <<median>>
            feedback:
              en: With six scores, the median is halfway between the middle pair. It need not be a score itself.
              zh: 六个数的中位数是中间两个数的平均数，不一定是其中某个数。
      - relation: reverse
        difficulty: 3
        variables:
          - staff = one of 5, 7, 11, 15
          - median = 14..20
          - old = 2..5
          - gain = 2..6
          - mean = median + old
          - new = old + gain
          - require staff * gain <= 60
          - require staff * gain != mean and staff * gain != median
        text:
          en: At a firm of <<staff>> people, hourly pay has a mean of <<mean>> dollars and a median of <<median>>. Only the best-paid person gets a rise. Afterwards, the mean is **<<new>> dollars above the median**. By how many dollars did that person's hourly pay go up?
          zh: 一家小店共有 <<staff>> 人，时薪的平均数是 <<mean>> 元，中位数是 <<median>> 元。只有时薪最高的那个人涨了薪，之后**平均数比中位数多 <<new>> 元**。这个人的时薪涨了多少元？
        answer: <<staff * gain>>
        unit: {en: dollars, zh: 元}
        steps:
          - en: The middle person is unchanged, so the median is still <<median>>. The mean is now <<median + new>>, up by <<gain>>.
            zh: 排在中间的人没变，中位数还是 <<median>>。平均数现在是 <<median + new>>，增加了 <<gain>>。
          - en: The rise was shared among <<staff>> people in the mean, so it was \(<<gain>> \times <<staff>> = <<staff * gain>>\) dollars.
            zh: 涨的钱在平均数里摊给了 <<staff>> 个人，所以涨了 \(<<gain>> \times <<staff>> = <<staff * gain>>\) 元。
        mistakes:
          - answer: <<gain>>
            feedback:
              en: That is the rise in the mean, which spreads the money over everyone.
              zh: 这是平均数增加的量，它是把涨的钱摊给所有人之后的结果。
          - answer: <<staff * new>>
            feedback:
              en: That treats the whole gap as new. The mean was already above the median.
              zh: 这是把全部差距都当成了新增的。平均数原来就比中位数高。

  - slug: false-alarms
    title:
      en: Should you believe the alarm?
      zh: 警报响了，该信吗？
    summary:
      en: Learn why a good test for something rare can still be wrong most of the time.
      zh: 为什么检测很准，查出的“阳性”却可能多半是误报？
    terms:
      - name: {en: spam, zh: 垃圾邮件}
        aliases: {en: [genuine], zh: [正常邮件]}
        meaning:
          en: Spam is junk email that nobody asked for, and genuine emails are the real, wanted kind.
          zh: 垃圾邮件是没人想要的广告或诈骗邮件，其余的是正常邮件。
      - name: {en: flag, zh: 过滤器}
        aliases: {en: [flagged, filter], zh: [拦下, 误拦]}
        meaning:
          en: A filter flags an email when it marks it as spam, whether rightly or wrongly.
          zh: 过滤器会拦下它认为是垃圾的邮件，把正常邮件拦下就叫误拦。
      - name: {en: positive, zh: 阳性}
        aliases: {en: [false positive, false alarm], zh: [假阳性]}
        meaning:
          en: A positive result means that the test says you have the allergy, though the test can be wrong.
          zh: 阳性是检测结果显示“有这种病”，但检测也可能出错。
      - name: {en: allergy, zh: 过敏症}
        aliases: {en: [], zh: [过敏]}
        meaning:
          en: An allergy is when your body reacts badly to something harmless, such as pollen.
          zh: 过敏症是身体对花粉这类本来无害的东西反应过度。
    basic:
      difficulty: 2
      variables:
        - emails = one of 200, 400, 500
        - spam = one of 40, 50, 80, 100
        - flagged = 30..120 step 10
        - share = one of 60, 70, 75, 80, 90
        - caught = flagged * share / 100
        - wrong = flagged - caught
        - require whole(caught) and spam / 2 < caught < spam and whole(1000 * caught / spam) and whole(1000 * caught / emails)
        - require share != flagged and share != caught and share != 100*caught/spam
        - require share != spam and caught != 100*caught/spam
      text:
        en: Of <<emails>> emails, <<spam>> are spam. A filter flags **<<caught>> of the spam** emails, and also **<<wrong>> of the genuine** ones. What percentage of the **flagged** emails are really spam?
        zh: <<emails>> 封邮件里有 <<spam>> 封是垃圾邮件。过滤器拦下了 **<<caught>> 封垃圾邮件**，也误拦了 **<<wrong>> 封正常邮件**。**被拦下的**邮件里，真正的垃圾邮件占百分之几？
      answer: <<share>>%
      accept: [<<share>>]
      evidence:
        en: The chance that an alarm is true is the number of true alarms divided by the number of all alarms.
        zh: 警报为真的概率，等于真警报的次数除以警报的总次数。
      steps:
        - ask:
            en: How many emails does the filter flag altogether?
            zh: 过滤器一共拦下了多少封邮件？
          answer: <<flagged>>
          hint:
            en: Count the ones flagged rightly and the ones flagged by mistake.
            zh: 拦对的和拦错的都要算上。
          text:
            en: The filter flags \(<<caught>> + <<wrong>> = <<flagged>>\) emails. Only these matter now.
            zh: 一共拦下 \(<<caught>> + <<wrong>> = <<flagged>>\) 封。接下来只看这些邮件。
        - ask:
            en: How many of those flagged emails are really spam?
            zh: 被拦下的邮件里，有多少封真的是垃圾邮件？
          answer: <<caught>>
          hint:
            en: Leave out any spam that slipped past the filter.
            zh: 漏网的垃圾邮件不算在内。
          text:
            en: Among the flagged emails, <<caught>> are spam.
            zh: 被拦下的邮件里，有 <<caught>> 封是垃圾邮件。
        - ask:
            en: So what percentage of the flagged emails are spam?
            zh: 那么被拦下的邮件里，垃圾邮件占百分之几？
          hint:
            en: Write flagged spam over all flagged emails, and simplify the fraction.
            zh: 用拦下的垃圾邮件数除以拦下的总数，先把分数约简。
          text:
            en: Spam makes up \(<<caught>> \div <<flagged>> = <<share/100>>\), or <<share>>% of the flagged emails.
            zh: 垃圾邮件占 \(<<caught>> \div <<flagged>> = <<share/100>>\)，也就是 <<share>>%。
      hints:
        - en: Picture the folder of flagged emails. What is in it?
          zh: 想象打开存放被拦邮件的文件夹，里面都有什么？
        - en: Divide the flagged spam by everything that was flagged, rightly or wrongly.
          zh: 用拦下的垃圾邮件数，除以所有被拦下的邮件数。
      explanations:
        - en: How much spam gets flagged, and how much of what is flagged is spam, are different questions. To judge an alarm, look only at the times it went off.
          zh: “垃圾邮件有多少被拦下”和“被拦下的有多少是垃圾邮件”是两个问题。想知道警报可不可信，只看它响了的那些情况。
        - en: A smoke alarm rings for 2 real fires and 8 slices of burnt toast. It caught every fire, yet only 2 of its 10 alarms, or 20%, meant a fire.
          zh: 烟雾报警器因为真着火响了 2 次，因为炒菜油烟响了 8 次。火灾一次没漏，可 10 次警报里只有 2 次是真的，占 20%。
      mistakes:
        - answer: <<100*caught/spam>>%
          feedback:
            en: That is the share of spam that gets flagged. The question runs the other way, and starts from the flagged emails.
            zh: 这是垃圾邮件中被拦下的比例。题目问的正好反过来，要从被拦下的邮件出发。
        - answer: <<100*spam/emails>>%
          feedback:
            en: That is the share of all emails that are spam. Look only among the flagged.
            zh: 这是全部邮件中垃圾邮件的比例。要找的是被拦邮件中的垃圾邮件。
        - answer: <<100*caught/emails>>%
          feedback:
            en: That divides by all <<emails>> emails. Only the flagged ones count here.
            zh: 这是除以了全部 <<emails>> 封。这里只看被拦下的。
    advanced:
      difficulty: 4
      variables:
        - town = one of 1000, 2000, 10000
        - rate = one of 2, 4, 5, 10
        - hit = one of 60, 72, 75, 76, 80, 90, 95, 96, 98
        - slip = one of 3, 4, 5, 6, 8, 10, 12, 15, 20
        - ill = town * rate / 100
        - real = ill * hit / 100
        - false = (town - ill) * slip / 100
        - chance = 100 * real / (real + false)
        - require whole(real, false, 2 * chance) and chance < 50
        - require chance != ill and chance != slip and ill != hit and real != hit
      text:
        en: In a town of <<town>> people, **<<rate>>%** have a certain allergy. A test is positive for **<<hit>>%** of those who have it, and for **<<slip>>%** of those who don't. Everyone is tested, and Sam's result is positive. What is the chance that Sam has the allergy, as a percentage?
        zh: 小镇有 <<town>> 人，其中 **<<rate>>%** 患有某种过敏症。患者检测时有 **<<hit>>%** 呈阳性，非患者也有 **<<slip>>%** 呈阳性。全镇都做了检测，小山的结果是阳性。他真的患有这种过敏症的概率是百分之几？
      answer: <<chance>>%
      accept: [<<chance>>]
      evidence:
        en: By Bayes' rule, the chance of the condition after a positive test is the true positives divided by all positives, true and false.
        zh: 根据贝叶斯公式，阳性者真正患病的概率，等于真阳性人数除以全部阳性人数（包括误报）。
      steps:
        - ask:
            en: How many people in the town have the allergy?
            zh: 镇上有多少人患有这种过敏症？
          answer: <<ill>>
          hint:
            en: It is <<rate>> in every hundred people.
            zh: 每一百人里有 <<rate>> 人。
          text:
            en: There are \(<<town>> \times <<rate/100>> = <<ill>>\) people with the allergy.
            zh: 患者有 \(<<town>> \times <<rate/100>> = <<ill>>\) 人。
        - ask:
            en: How many of the people with the allergy test positive?
            zh: 患者中有多少人呈阳性？
          answer: <<real>>
          hint:
            en: Take <<hit>>% of the people who have it.
            zh: 求患者人数的 <<hit>>%。
          text:
            en: The test finds \(<<ill>> \times <<hit/100>> = <<real>>\) of them.
            zh: 患者中有 \(<<ill>> \times <<hit/100>> = <<real>>\) 人呈阳性。
        - ask:
            en: How many people without the allergy test positive?
            zh: 非患者中有多少人呈阳性？
          answer: <<false>>
          hint:
            en: First count the people who don't have it, then take <<slip>>% of them.
            zh: 先算出非患者的人数，再求它的 <<slip>>%。
          text:
            en: Of the other <<town-ill>> people, \(<<town-ill>> \times <<slip/100>> = <<false>>\) get a false alarm.
            zh: 其余 <<town-ill>> 人中，有 \(<<town-ill>> \times <<slip/100>> = <<false>>\) 人被误报。
        - ask:
            en: How many people test positive altogether?
            zh: 呈阳性的一共有多少人？
          answer: <<real+false>>
          hint:
            en: Add the true alarms and the false ones.
            zh: 把真阳性和误报的人数加起来。
          text:
            en: In all, \(<<real>> + <<false>> = <<real+false>>\) people test positive, and Sam is one of them.
            zh: 呈阳性的共 \(<<real>> + <<false>> = <<real+false>>\) 人，小山是其中之一。
        - ask:
            en: So what is the chance that Sam has the allergy?
            zh: 那么小山真的患病的概率是多少？
          hint:
            en: What share of all the positive results are true alarms? Simplify the fraction first.
            zh: 所有阳性结果里，真阳性占多少？先把分数约简。
          text:
            en: The chance is \(<<real>> \div <<real+false>> = <<chance/100>>\), or <<chance>>%. Most positive results are false alarms.
            zh: 概率是 \(<<real>> \div <<real+false>> = <<chance/100>>\)，也就是 <<chance>>%。多数阳性其实是误报。
      hints:
        - en: Work with numbers of people rather than percentages. Who ends up with a positive result?
          zh: 别盯着百分数，换成人数来想。哪些人会得到阳性结果？
        - en: Count the true positives and the false positives separately. Sam could be in either group.
          zh: 分别数出真阳性和误报的人数。小山可能属于任何一组。
        - en: Divide the true positives by all the positives.
          zh: 用真阳性的人数除以所有阳性的人数。
      explanations:
        - en: When a condition is rare, the people without it are a huge group. A small error rate in that group can produce more positives than all the real cases do.
          zh: 一种病很少见时，没病的人就非常多。哪怕误报率不高，误报的人数也可能超过真正的患者。
        - en: A metal detector beeps for nearly every gold ring, and for only a few bottle caps. But a beach has so many more caps than rings that most beeps are still caps.
          zh: 金属探测器遇到金戒指几乎都会响，遇到瓶盖只是偶尔响。可沙滩上瓶盖比戒指多太多，所以响的时候多半还是瓶盖。
      mistakes:
        - answer: <<hit>>%
          feedback:
            en: That is the chance of a positive result if Sam has the allergy. You need the reverse, which also depends on how rare it is.
            zh: 这是“患病时呈阳性”的概率。题目问的正好反过来，还要考虑这种病有多少见。
        - answer: <<100-slip>>%
          feedback:
            en: That is how often the test is right about people without the allergy. It doesn't say how many positives are real.
            zh: 这是非患者被正确判为阴性的比例，并不能说明阳性里有多少是真的。
        - answer: <<rate*hit/100>>%
          feedback:
            en: That is the share of the whole town who are true positives. We know that Sam tested positive, so look only at that group.
            zh: 这是真阳性占全镇人口的比例。已经知道小山是阳性，就只看阳性的人。
    checks:
      - relation: setting
        difficulty: 2
        variables:
          - days = one of 200, 300
          - warned = one of 20, 40, 50, 60, 80
          - share = 20..80 step 5
          - right = warned * share / 100
          - require whole(right) and share != 50
          - missed = 2..6
          - wet = right + missed
          - wrong = warned - right
          - require right > 2 * missed and wrong != missed
          - require share != wet and share != round(100 * wet / (wet + wrong))
        text:
          en: Over <<days>> days, it rained on <<wet>>. A weather app forecast rain on all but <<missed>> of the rainy days, and also on <<wrong>> dry days. Going by this record, when the app **forecasts rain**, what is the percentage chance that it does rain?
          zh: 在 <<days>> 天里，有 <<wet>> 天下了雨。这些雨天中，天气软件只有 <<missed>> 天没预报有雨；另有 <<wrong>> 天它预报有雨，却没下。按这份记录，软件**预报有雨**时，真下雨的概率是百分之几？
        answer: <<share>>%
        accept: [<<share>>]
        steps:
          - en: It forecast rain on <<right>> rainy days and <<wrong>> dry days, which is <<warned>> in all.
            zh: 预报有雨的日子里，<<right>> 天下了，<<wrong>> 天没下，共 <<warned>> 天。
          - en: The chance is \(<<right>> \div <<warned>> = <<share / 100>>\), or <<share>>%.
            zh: 概率是 \(<<right>> \div <<warned>> = <<share / 100>>\)，即 <<share>>%。
        mistakes:
          - answer: <<round(100 * right / wet, 1)>>%
            feedback:
              en: That is the share of rainy days that were forecast. Start from the forecasts instead.
              zh: 这是雨天中被预报到的比例。应该从预报有雨的日子出发。
      - relation: setting
        difficulty: 3
        variables:
          - times = 3..12
          - common = one of 5, 10, 15, 20, 30, 40
          - rare = one of 20, 30, 40, 45, 50, 60, 70, 75, 80, 90
          - chance = 100 * rare / (rare + times * common)
          - require whole(chance) and common < rare and chance < 50 and rare + times * common != 100
          - require chance != common and chance != rare - common
          - require rare != round(100 * rare / (rare + common), 1)
        text:
          en: A wood has <<times>> sparrows for every finch, and no other birds. <<common>>% of the sparrows have a ring on one leg, and so do <<rare>>% of the finches. You spot a bird at random, and it **has a ring**. What is the percentage chance that it is a **finch**?
          zh: 树林里只有麻雀和燕雀两种鸟，麻雀的数量是燕雀的 <<times>> 倍。<<common>>% 的麻雀戴着脚环，<<rare>>% 的燕雀戴着脚环。你随机看到一只鸟，它**戴着脚环**。它是**燕雀**的概率是百分之几？
        answer: <<chance>>%
        accept: [<<chance>>]
        steps:
          - en: Imagine 100 finches and <<100 * times>> sparrows. Then <<rare>> finches and <<times * common>> sparrows have rings.
            zh: 设想有 100 只燕雀和 <<100 * times>> 只麻雀，那么戴脚环的有 <<rare>> 只燕雀、<<times * common>> 只麻雀。
          - en: The chance is \(<<rare>> \div <<rare + times * common>> = <<chance / 100>>\), or <<chance>>%.
            zh: 概率是 \(<<rare>> \div <<rare + times * common>> = <<chance / 100>>\)，即 <<chance>>%。
        mistakes:
          - answer: <<rare>>%
            feedback:
              en: That is the chance that a finch has a ring. The question runs the other way.
              zh: 这是燕雀戴脚环的概率，题目问的正好反过来。
          - answer: <<round(100 * rare / (rare + common), 1)>>%
            feedback:
              en: That assumes equal numbers of both birds. Sparrows are far more common.
              zh: 这是当成两种鸟一样多了，其实麻雀多得多。
      - relation: reverse
        difficulty: 4
        variables:
          - good = one of 500, 1000, 2000
          - bad = 10..60 step 10
          - share = one of 10, 20, 25, 40
          - alarms = 100 * bad / share
          - wrong = alarms - bad
          - slip = 100 * wrong / good
          - require whole(wrong, slip) and slip <= 30
          - require slip != share
        text:
          en: A factory scanner checks <<good>> good eggs and <<bad>> cracked ones. It rejects every cracked egg, yet only **<<share>>% of the rejected eggs** are cracked. What percentage of the **good eggs** does it reject?
          zh: 工厂的检测仪检查了 <<good>> 个好鸡蛋和 <<bad>> 个有裂纹的鸡蛋。有裂纹的全被挑了出来，可是**被挑出的鸡蛋中只有 <<share>>%** 真有裂纹。**好鸡蛋**中有百分之几被挑了出来？
        answer: <<slip>>%
        accept: [<<slip>>]
        steps:
          - en: The <<bad>> cracked eggs are <<share>>% of those rejected, so \(<<bad>> \div <<share / 100>> = <<alarms>>\) are rejected. Of those, <<wrong>> are good.
            zh: <<bad>> 个裂纹蛋占被挑出的 <<share>>%，所以共挑出 \(<<bad>> \div <<share / 100>> = <<alarms>>\) 个，其中 <<wrong>> 个是好的。
          - en: That is \(<<wrong>> \div <<good>> = <<slip / 100>>\), or <<slip>>% of the good eggs.
            zh: 占好鸡蛋的 \(<<wrong>> \div <<good>> = <<slip / 100>>\)，即 <<slip>>%。
        mistakes:
          - answer: <<100 - share>>%
            feedback:
              en: That is the share of rejected eggs that are good. The question starts from all the good eggs.
              zh: 这是被挑出的鸡蛋中好蛋的比例。题目要从全部好鸡蛋出发。

  - slug: weighted-averages
    title:
      en: Can you average two averages?
      zh: 平均数还能再平均吗？
    summary:
      en: Group sizes matter so much that they can turn a comparison upside down.
      zh: 各组人数的多少，足以让比较的结果颠倒过来。
    terms:
      - name: {en: mean, zh: 平均分}
        aliases: {en: [mean mark, average], zh: [平均数]}
        meaning:
          en: The mean is the total of everyone's marks divided by the number of people.
          zh: 平均分是所有人的总分除以总人数。
      - name: {en: percentage point, zh: 百分点}
        meaning:
          en: Percentage points measure the gap between percentages, found by simply subtracting them.
          zh: 百分点用来表示百分数之间的差距，直接相减就得到。
      - name: {en: overall percentage, zh: 总命中率}
        aliases: {en: [overall], zh: [命中率]}
        meaning:
          en: The overall percentage is the share of all a player's shots, close and long together, that score.
          zh: 命中率是投中的次数占投篮次数的百分比，总命中率把近投和远投合起来算。
      - name: {en: weighted average, zh: 加权平均}
        aliases: {en: [weighted mean], zh: [加权平均数]}
        meaning:
          en: A weighted average lets a bigger group count for more than a smaller group.
          zh: 加权平均是让数量多的那组占更大分量的平均。
    basic:
      difficulty: 2
      variables:
        - small = one of 5, 10
        - times = one of 3, 4
        - big = small * times
        - low = 50..70 step 10
        - high = 80..95 step 5
        - total = small * high + big * low
        - mean = total / (small + big)
        - require whole(mean)
      text:
        en: In a test, a class of **<<small>> students** has a mean mark of **<<high>>**, and a class of **<<big>> students** has a mean of **<<low>>**. What is the mean mark of all the students together?
        zh: 一次测验中，小班 **<<small>> 人**，平均 **<<high>> 分**；大班 **<<big>> 人**，平均 **<<low>> 分**。全体学生的平均分是多少？
      answer: <<mean>>
      evidence:
        en: A combined mean is the total of all values divided by their number, so each group counts in proportion to its size.
        zh: 总平均数等于全部数据之和除以总个数，所以每组的分量与人数成正比。
      steps:
        - ask:
            en: What do the marks of the small class add up to?
            zh: 小班的总分是多少？
          answer: <<small*high>>
          hint:
            en: A total is the mean times the number of students.
            zh: 总分等于平均分乘人数。
          text:
            en: The small class has \(<<small>> \times <<high>> = <<small*high>>\) marks in all.
            zh: 小班的总分是 \(<<small>> \times <<high>> = <<small*high>>\)。
        - ask:
            en: What do the marks of both classes add up to?
            zh: 两个班的总分加起来是多少？
          answer: <<total>>
          hint:
            en: Find the big class's total in the same way, and add.
            zh: 用同样的方法算出大班的总分，再相加。
          text:
            en: Both classes have \(<<small*high>> + <<big>> \times <<low>> = <<total>>\) marks.
            zh: 两个班一共 \(<<small*high>> + <<big>> \times <<low>> = <<total>>\) 分。
        - ask:
            en: So what is the mean of all the students?
            zh: 那么全体学生的平均分是多少？
          hint:
            en: Divide by the number of students, not the number of classes.
            zh: 要除以学生的人数，而不是班级数。
          text:
            en: The mean is \(<<total>> \div <<small+big>> = <<mean>>\), nearer to the big class's mean.
            zh: 平均分是 \(<<total>> \div <<small+big>> = <<mean>>\)，更靠近大班的平均分。
      hints:
        - en: Should the small class count as much as the big class?
          zh: 小班和大班的分量应该一样吗？
        - en: Turn each mean back into a total, add the totals, and share them among everyone.
          zh: 先把平均分还原成总分，加起来，再除以总人数。
      explanations:
        - en: Every student gets an equal say in a mean. A class with more students therefore pulls the result further towards its own mean.
          zh: 算平均分时，每个学生的分量相同。所以人多的班会把结果拉得更靠近自己。
        - en: Pour a cup of hot water into a bucket of cold. The mixture isn't halfway between them. It is still nearly cold.
          zh: 把一杯热水倒进一桶凉水，水温不会正好居中，而是仍然很凉。
      mistakes:
        - answer: <<(low+high)/2>>
          feedback:
            en: That averages the averages, which works only when the classes are the same size.
            zh: 这是把两个平均分直接平均了。只有两班人数相同时才能这样算。
        - answer: <<low+high-mean>>
          feedback:
            en: That gives the extra weight to the wrong class. Check which mean belongs to the big class.
            zh: 这是把分量弄反了。再看看哪个平均分是大班的。
    advanced:
      difficulty: 4
      variables:
        - easy = one of 80, 90, 95
        - hard = 30..60 step 10
        - edge = one of 5, 10
        - few = one of 10, 20, 30
        - many = 100 - few
        - ana = (few * easy + many * hard) / 100
        - ben = (many * (easy - edge) + few * (hard - edge)) / 100
        - lead = ben - ana
        - require lead > 2 and whole(few * easy / 100, many * (easy - edge) / 100, ana, ben)
        - require lead != edge and lead != few and lead != hard and lead != hard-edge
      text:
        en: Ana takes <<few>> close shots at a basket and <<many>> long ones. She scores with **<<easy>>%** of the close and **<<hard>>%** of the long. Ben takes <<many>> close shots and <<few>> long ones, and scores with **<<easy-edge>>%** of the close and **<<hard-edge>>%** of the long. What is **Ben's overall percentage minus Ana's**, in percentage points?
        zh: 小安近投 <<few>> 次、远投 <<many>> 次，命中率分别是 **<<easy>>%** 和 **<<hard>>%**。小本近投 <<many>> 次、远投 <<few>> 次，命中率分别是 **<<easy-edge>>%** 和 **<<hard-edge>>%**。**小本的总命中率减去小安的总命中率**，是多少个百分点？
      answer: <<lead>>
      accept: [<<lead>>%]
      evidence:
        en: An overall rate weights each group's rate by its size. Different mixes can reverse a comparison that holds in every group, which is Simpson's paradox.
        zh: 总比率是各组比率按数量加权的结果。构成不同时，每组都成立的比较在总体上可能反转，这就是辛普森悖论。
      steps:
        - ask:
            en: How many of her close shots does Ana score?
            zh: 小安近投命中了几次？
          answer: <<few*easy/100>>
          hint:
            en: Apply her close percentage to her number of close shots.
            zh: 用她近投的次数乘近投命中率。
          text:
            en: Ana scores \(<<few>> \times <<easy/100>> = <<few*easy/100>>\) close shots.
            zh: 小安近投命中 \(<<few>> \times <<easy/100>> = <<few*easy/100>>\) 次。
        - ask:
            en: How many of her 100 shots does Ana score altogether?
            zh: 小安 100 次投篮一共命中几次？
          answer: <<ana>>
          accept: [<<ana>>%]
          hint:
            en: Work out her long shots too, and add.
            zh: 再算出远投命中的次数，加起来。
          text:
            en: Ana scores \(<<few*easy/100>> + <<many>> \times <<hard/100>> = <<ana>>\) of her 100 shots.
            zh: 小安 100 次里命中 \(<<few*easy/100>> + <<many>> \times <<hard/100>> = <<ana>>\) 次。
        - ask:
            en: How many of his 100 shots does Ben score?
            zh: 小本 100 次投篮一共命中几次？
          answer: <<ben>>
          accept: [<<ben>>%]
          hint:
            en: Do the same for Ben. Most of his shots are close.
            zh: 用同样的方法算。他大部分是近投。
          text:
            en: Ben scores \(<<many>> \times <<(easy-edge)/100>> + <<few>> \times <<(hard-edge)/100>> = <<ben>>\) of his 100.
            zh: 小本 100 次里命中 \(<<many>> \times <<(easy-edge)/100>> + <<few>> \times <<(hard-edge)/100>> = <<ben>>\) 次。
        - ask:
            en: So what is Ben's overall percentage minus Ana's?
            zh: 那么小本的总命中率减去小安的，是多少个百分点？
          hint:
            en: Each took 100 shots, so the counts are already percentages.
            zh: 两人都投了 100 次，命中几次就是百分之几。
          text:
            en: Ben leads by \(<<ben>> - <<ana>> = <<lead>>\) points, although Ana is better at both kinds of shot.
            zh: 小本高出 \(<<ben>> - <<ana>> = <<lead>>\) 个百分点，尽管小安两种投篮都更准。
      hints:
        - en: Ana is better at each kind of shot. But do they take the same mix of shots?
          zh: 小安两种投篮都更准，可两人近投、远投的比例一样吗？
        - en: Count the baskets that each of them scores, and only then compare.
          zh: 先分别数出两人命中的次数，再比较。
      explanations:
        - en: An overall rate depends on skill and on the mix of easy and hard tasks. A big difference in the mix can outweigh a small difference in skill.
          zh: 总成功率既看水平，也看难易任务的比例。比例相差很大时，足以盖过水平上的小差距。
        - en: The best surgeon may have the worst overall record, because the hardest cases are sent to her. Compare like with like, and she comes top.
          zh: 最好的外科医生，总成功率反而可能最低，因为最难的病例都交给了她。同类病例相比，她才是第一。
      mistakes:
        - answer: <<-edge>>
          feedback:
            en: That assumes that being behind at both kinds means being behind overall. Ben takes far more of the easy shots.
            zh: 这是以为两项都落后，总体就一定落后。可小本投的大多是容易的近投。
        - answer: <<edge>>
          feedback:
            en: That is the size of Ana's lead at each kind of shot. The overall gap depends on the mix as well.
            zh: 这是小安在每种投篮上领先的幅度。总体的差距还要看两种投篮的比例。
    checks:
      - relation: setting
        difficulty: 2
        variables:
          - total = one of 5, 8, 10
          - dear = 1..4
          - cheap = 10..30 step 5
          - price = 40..80 step 10
          - rest = total - dear
          - cost = dear * price + rest * cheap
          - mean = cost / total
          - require whole(mean) and dear > 1 and dear != rest
          - require abs(round((dear * price + total * cheap) / (dear + total), 1) - mean) >= 1
        text:
          en: A shop makes <<total>> kg of nut mix. It uses <<dear>> kg of pine nuts costing <<price>> dollars a kilo, and the rest is almonds costing <<cheap>> dollars a kilo. How many dollars does **a kilo of the mix** cost to make?
          zh: 炒货店配了 <<total>> kg 混合干果，其中 <<dear>> kg 是每千克 <<price>> 元的核桃，其余是每千克 <<cheap>> 元的花生。**每千克混合干果**的成本是多少元？
        answer: <<mean>>
        unit: {en: dollars, zh: 元}
        steps:
          - en: The whole mix costs \(<<dear>> \times <<price>> + <<rest>> \times <<cheap>> = <<cost>>\) dollars.
            zh: 总成本是 \(<<dear>> \times <<price>> + <<rest>> \times <<cheap>> = <<cost>>\) 元。
          - en: A kilo costs \(<<cost>> \div <<total>> = <<mean>>\) dollars.
            zh: 每千克是 \(<<cost>> \div <<total>> = <<mean>>\) 元。
        mistakes:
          - answer: <<(price + cheap) / 2>>
            feedback:
              en: That is halfway between the prices, which needs equal amounts of each.
              zh: 这是两个单价的平均数，只有两种用量相同时才能这样算。
          - answer: <<round((dear * price + total * cheap) / (dear + total), 1)>>
            feedback:
              en: That uses the mass of the whole mix for the cheaper nuts. They make up only the rest.
              zh: 这是把总质量当成了便宜的那种的质量。它只占剩下的部分。
      - relation: reverse
        difficulty: 3
        variables:
          - adults = 2..8
          - young = 8..12
          - up = one of 2, 3, 4, 5
          - times = 3..8
          - mean = young + up
          - old = mean + up * times
          - children = adults * times
          - require 25 <= old <= 50 and children <= 40
          - require children != old and children != young and children != mean and children != old - mean
          - require children != old - young and adults != times
        text:
          en: On a coach trip, the <<adults>> adults have a mean age of <<old>>, and the children have a mean age of <<young>>. The mean age of **everyone** on the coach is <<mean>>. How many **children** are there?
          zh: 春游的大巴上，<<adults>> 位大人的平均年龄是 <<old>> 岁，孩子们的平均年龄是 <<young>> 岁。车上**所有人**的平均年龄是 <<mean>> 岁。车上有多少个**孩子**？
        answer: <<children>>
        steps:
          - en: Together the adults are \(<<adults>> \times <<old - mean>> = <<adults * (old - mean)>>\) years above the overall mean. The children must be as far below it in total.
            zh: 大人们一共比总平均年龄多出 \(<<adults>> \times <<old - mean>> = <<adults * (old - mean)>>\) 岁，孩子们一共就得少这么多。
          - en: On average a child is <<up>> years below it, so there are \(<<adults * (old - mean)>> \div <<up>> = <<children>>\) children.
            zh: 平均每个孩子少 <<up>> 岁，所以有 \(<<adults * (old - mean)>> \div <<up>> = <<children>>\) 个孩子。
        mistakes:
          - answer: <<adults>>
            feedback:
              en: With equal groups, the overall mean would be halfway between the two means.
              zh: 如果两组人数相同，总平均年龄就该在两个平均年龄的正中间。
          - answer: <<times>>
            feedback:
              en: That is the number of children for each adult.
              zh: 这是孩子人数与大人人数的比值。
      - relation: setting
        difficulty: 4
        variables:
          - easy = one of 70, 80
          - hard = 20..40 step 10
          - most = one of 80, 90
          - few = 10..50 step 10
          - before = (most * easy + (100 - most) * hard) / 100
          - after = (few * (easy + 10) + (100 - few) * (hard + 10)) / 100
          - fall = before - after
          - require fall >= 3
          - require fall != hard and fall != few and fall != 10
        text:
          en: Last year, <<most>>% of a nursery's seeds were beans, and the rest were palms. <<easy>>% of the beans and <<hard>>% of the palms sprouted. This year only <<few>>% are beans, and **both sprouting rates are 10 percentage points higher**. By how many percentage points has the **overall** sprouting rate fallen?
          zh: 去年苗圃播的种子中 <<most>>% 是豆子，其余是棕榈，发芽率分别是 <<easy>>% 和 <<hard>>%。今年豆子只占 <<few>>%，而**两种的发芽率都提高了 10 个百分点**。**总**发芽率下降了多少个百分点？
        answer: <<fall>>
        accept: [<<fall>>%]
        steps:
          - en: Of every 100 seeds last year, \(<<most>> \times <<easy / 100>> + <<100 - most>> \times <<hard / 100>> = <<before>>\) sprouted.
            zh: 去年每 100 粒种子中，有 \(<<most>> \times <<easy / 100>> + <<100 - most>> \times <<hard / 100>> = <<before>>\) 粒发芽。
          - en: This year it is \(<<few>> \times <<(easy + 10) / 100>> + <<100 - few>> \times <<(hard + 10) / 100>> = <<after>>\).
            zh: 今年是 \(<<few>> \times <<(easy + 10) / 100>> + <<100 - few>> \times <<(hard + 10) / 100>> = <<after>>\) 粒。
          - en: The rate has fallen by \(<<before>> - <<after>> = <<fall>>\) points, because more of the seeds are the difficult kind.
            zh: 总发芽率下降了 \(<<before>> - <<after>> = <<fall>>\) 个百分点，因为难发芽的种子占得更多了。
        mistakes:
          - answer: 10
            feedback:
              en: That is the change for each kind of seed. The overall rate depends on the mix as well.
              zh: 这是每种种子各自的变化。总发芽率还要看两种种子的比例。
          - answer: <<fall + 10>>
            feedback:
              en: That allows for the new mix, but keeps last year's sprouting rates.
              zh: 这考虑了新的比例，却还用着去年的发芽率。

  - slug: lucky-streaks
    title:
      en: Is your luck due to change?
      zh: 运气该转了吗？
    summary:
      en: Coins have no memory, and chances don't pile up the way you might expect.
      zh: 硬币没有记性，机会也不是简单地越攒越多。
    terms:
      - name: {en: fair, zh: 均匀}
        aliases: {en: [fair coin], zh: []}
        meaning:
          en: Fair means that the coin is not bent or weighted as a trick.
          zh: 均匀是说硬币没有变形，也没被做过手脚。
      - name: {en: don't affect each other, zh: 互不影响}
        aliases: {en: [independent], zh: [独立]}
        meaning:
          en: Events don't affect each other when knowing how the first went tells you nothing about the next.
          zh: 互不影响是说，知道了这次的结果，对猜下次毫无帮助。
      - name: {en: at least once, zh: 至少中一次}
        aliases: {en: [at least], zh: [至少]}
        meaning:
          en: '"At least once" covers winning once and winning more often than that.'
          zh: “至少中一次”包括只中一次，也包括中更多次。
      - name: {en: chance, zh: 概率}
        aliases: {en: [probability], zh: [可能性]}
        meaning:
          en: The chance of something is the share of tries in which it would happen, over very many tries.
          zh: 概率是试很多很多次时，某件事发生的次数所占的比例。
    basic:
      difficulty: 1
      text:
        en: A coin is known to be **fair**, and its tosses don't affect each other. It has just landed **heads 3 times in a row**. What can you say about the next toss?
        zh: 已知一枚硬币是**均匀的**，每次抛掷互不影响。它刚刚**连续 3 次正面朝上**。下一次会怎样？
      kind: choice
      options:
        - en: Tails is more likely
          zh: 反面的可能性更大
        - en: Heads is more likely
          zh: 正面的可能性更大
        - en: Tails is certain
          zh: 一定是反面
        - en: Both sides are equally likely
          zh: 两面的机会相等
      answer: D
      evidence:
        en: Tosses are independent, so earlier results leave the chances of the next toss unchanged.
        zh: 各次抛掷相互独立，之前的结果不会改变下一次的概率。
      steps:
        - ask:
            en: Imagine starting afresh. How many different sequences of heads and tails can 4 tosses give?
            zh: 假设从头开始抛 4 次，正反面的排列一共有多少种？
          answer: 16
          hint:
            en: Each extra toss doubles the number of sequences.
            zh: 每多抛一次，排列的种数就翻一倍。
          text:
            en: There are \(2^4 = 16\) sequences, and each has the same chance.
            zh: 一共有 \(2^4 = 16\) 种排列，每种出现的概率相同。
        - ask:
            en: How many of those sequences begin with 3 heads?
            zh: 其中前 3 次都是正面的有几种？
          answer: 2
          hint:
            en: Only the last toss is still free to vary.
            zh: 只有最后一次还可以变。
          text:
            en: "Just 2 sequences begin that way: HHHH and HHHT."
            zh: 只有 2 种：“正正正正”和“正正正反”。
        - ask:
            en: So what can you say about the next toss?
            zh: 那么下一次会怎样？
          hint:
            en: Compare the chances of the sequences that are still possible.
            zh: 比较仍然可能出现的那几种排列的概率。
          text:
            en: HHHH and HHHT have the same chance, so both sides are equally likely. The answer is D.
            zh: “正正正正”和“正正正反”的概率相同，所以两面的机会相等，选 D。
      hints:
        - en: Could the coin know how it landed before?
          zh: 硬币会知道自己之前是哪面朝上吗？
        - en: List the sequences of 4 tosses that begin with 3 heads, and compare their chances.
          zh: 列出抛 4 次且前 3 次都是正面的所有排列，比较它们的概率。
      explanations:
        - en: Long streaks are rare before you start. But once most of a streak has happened, that luck is in the past, and only the next toss is uncertain.
          zh: 开始之前，连出很多次正面确实少见。可已经发生的就过去了，不确定的只剩下一次。
        - en: Suppose that you drop the coin and a stranger finds it next year. Could its history change what happens when they toss it?
          zh: 假如你把硬币丢了，明年被陌生人捡到。他再抛的时候，硬币的“经历”还能起作用吗？
      mistakes:
        - answer: A
          feedback:
            en: That is the gambler's fallacy. Results even out because later tosses swamp a streak, not because the coin makes up for it.
            zh: 这是“赌徒谬误”。比例趋于均衡，是因为后来的大量抛掷冲淡了连续的结果，而不是硬币会补偿。
        - answer: B
          feedback:
            en: Streaks could hint at a biased coin, but this coin is known to be fair.
            zh: 连出正面也许说明硬币不均匀，可题目已经说了它是均匀的。
        - answer: C
          feedback:
            en: Nothing forces a streak to end. The coin can still land either way.
            zh: 没有什么力量强迫连续的结果中断，硬币仍然哪面都可能朝上。
    advanced:
      difficulty: 3
      variables:
        - first = 10..50 step 10
        - second = 10..50 step 10
        - third = 10..50 step 10
        - require first + second + third < 100 and first < second
        - miss_two = (100 - first) * (100 - second) / 100
        - miss_all = miss_two * (100 - third) / 100
        - win = 100 - miss_all
        - require 100-first != first+second+third
      text:
        en: You enter three separate prize draws. Your chances of winning are **<<first>>%**, **<<second>>%** and **<<third>>%**, and the draws don't affect each other. What is the chance that you win **at least once**, as an exact percentage?
        zh: 你参加了三次互不影响的抽奖，中奖的概率分别是 **<<first>>%**、**<<second>>%** 和 **<<third>>%**。**至少中一次**的概率是百分之几？请给出准确值。
      answer: <<win>>%
      accept: [<<win>>]
      evidence:
        en: Chances of independent events multiply. Winning at least once is the opposite of losing every time.
        zh: 独立事件同时发生的概率等于各自概率的乘积。“至少中一次”的对立事件是“全都不中”。
      steps:
        - ask:
            en: What is the chance of losing the first draw?
            zh: 第一次不中的概率是多少？
          answer: <<100-first>>%
          accept: [<<100-first>>]
          hint:
            en: Winning and losing add up to 100%.
            zh: 中和不中的概率加起来是 100%。
          text:
            en: You lose the first draw <<100-first>>% of the time.
            zh: 第一次不中的概率是 <<100-first>>%。
        - ask:
            en: What is the chance of losing both the first and the second?
            zh: 前两次都不中的概率是多少？
          answer: <<miss_two>>%
          accept: [<<miss_two>>]
          hint:
            en: Of the times that you lose the first, in what share do you also lose the second? Multiply.
            zh: 第一次不中的情况里，第二次也不中的占多少？把两个概率相乘。
          text:
            en: The chance is \(<<1-first/100>> \times <<1-second/100>> = <<miss_two/100>>\), or <<miss_two>>%.
            zh: 概率是 \(<<1-first/100>> \times <<1-second/100>> = <<miss_two/100>>\)，即 <<miss_two>>%。
        - ask:
            en: What is the chance of losing all three?
            zh: 三次都不中的概率是多少？
          answer: <<miss_all>>%
          accept: [<<miss_all>>]
          hint:
            en: Multiply again, by the chance of losing the third.
            zh: 再乘第三次不中的概率。
          text:
            en: The chance is \(<<miss_two/100>> \times <<1-third/100>> = <<miss_all/100>>\), or <<miss_all>>%.
            zh: 概率是 \(<<miss_two/100>> \times <<1-third/100>> = <<miss_all/100>>\)，即 <<miss_all>>%。
        - ask:
            en: So what is the chance of winning at least once?
            zh: 那么至少中一次的概率是多少？
          hint:
            en: Unless you lose every draw, you win at least once.
            zh: 只要不是全都不中，就至少中了一次。
          text:
            en: The chance is \(100 - <<miss_all>> = <<win>>\) in a hundred, or <<win>>%.
            zh: 因为 \(100 - <<miss_all>> = <<win>>\)，概率是 <<win>>%。
      hints:
        - en: There are many ways to win something, but only a single way to win nothing.
          zh: 中奖的情况有很多种，什么都没中的情况却只有一种。
        - en: Multiply the chances of losing each draw, and take the result from 100%.
          zh: 把每次不中的概率乘起来，再用 100% 去减。
      explanations:
        - en: Adding chances counts the lucky days, when you win more than once, several times over. Working out the chance of no win at all avoids that.
          zh: 把概率直接相加，会把“中了不止一次”的情况重复计算。先算全都不中的概率，就能避开重复。
        - en: If chances simply added, tossing a coin twice would guarantee a head. Yet tails can come up both times.
          zh: 要是概率能直接相加，抛两次硬币就必定出现正面了。可两次都是反面完全可能。
      mistakes:
        - answer: <<first+second+third>>%
          feedback:
            en: That adds the chances, and so counts the times that you win several prizes more than once.
            zh: 这是把概率直接相加，中了好几个奖的情况被重复计算了。
        - answer: <<first*second*third/10000>>%
          feedback:
            en: That is the chance of winning every draw. You need only win at least once.
            zh: 这是三次全中的概率，而题目只要求至少中一次。
    checks:
      - relation: setting
        difficulty: 2
        variables:
          - total = 48..120 step 6
          - done = one of 12, 18, 24
          - left = total - done
          - require left / 6 != done
        text:
          en: In a game, you roll a fair, ordinary die <<total>> times. Your first <<done>> rolls bring **no sixes at all**. Given that start, how many sixes should you expect, on average, **by the end of the game**?
          zh: 一局游戏要把一颗均匀的普通骰子掷 <<total>> 次。你的前 <<done>> 次**一个六点也没有**。在这样的开局下，**到游戏结束时**，平均会掷出多少个六点？
        answer: <<left / 6>>
        steps:
          - en: The die doesn't make up for the past. Each of the <<left>> remaining rolls still has a 1 in 6 chance.
            zh: 骰子不会补偿过去。剩下的 <<left>> 次，每次掷出六点的概率仍是 1/6。
          - en: You should expect \(<<left>> \div 6 = <<left / 6>>\) sixes.
            zh: 平均会掷出 \(<<left>> \div 6 = <<left / 6>>\) 个六点。
        mistakes:
          - answer: <<total / 6>>
            feedback:
              en: That was the average before you began. To reach it now, the die would have to catch up.
              zh: 这是开局之前的平均数。现在还要达到它，骰子就得“补回来”。
      - relation: setting
        difficulty: 3
        variables:
          - bus = 60..90 step 10
          - train = one of 50, 60, 70, 80, 90, 95
          - days = 3..6
          - both = bus * train / 100
          - require whole(both)
        text:
          en: You are late for school unless **both** your bus and your train are on time. Each day, the bus has a chance of <<bus>>% of being on time, and the train <<train>>%. They don't affect each other, and nor do the days. After <<days>> good days running, what is the percentage chance that you are **late** tomorrow?
          zh: 你上学要先坐公交再坐地铁，只有**两者都**准点才不会迟到。每天公交准点的概率是 <<bus>>%，地铁是 <<train>>%，两者互不影响，各天之间也互不影响。你已经连续 <<days>> 天没迟到了。明天**迟到**的概率是百分之几？
        answer: <<100 - both>>%
        accept: [<<100 - both>>]
        steps:
          - en: The good days change nothing. Both are on time with chance \(<<bus / 100>> \times <<train / 100>> = <<both / 100>>\).
            zh: 之前几天不影响明天。两者都准点的概率是 \(<<bus / 100>> \times <<train / 100>> = <<both / 100>>\)。
          - en: Otherwise you are late, so the chance is <<100 - both>>%.
            zh: 其余情况都会迟到，所以概率是 <<100 - both>>%。
        mistakes:
          - answer: <<200 - bus - train>>%
            feedback:
              en: That adds the chances of a delay, and so counts twice the days when both are late.
              zh: 这是把两个晚点的概率直接相加，两者都晚点的情况被重复计算了。
          - answer: <<100 - (100 - bus) * (100 - train) / 100>>%
            feedback:
              en: That is the chance that at least one is on time. You need both.
              zh: 这是至少有一个准点的概率，而你需要两个都准点。
      - relation: reverse
        difficulty: 4
        variables:
          - first = one of 20, 25, 40, 50, 60, 75, 80
          - second = 10..90 step 5
          - none = (100 - first) * (100 - second) / 100
          - either = 100 - none
          - require whole(none) and second != 50
          - require second != first and second != none and either - first != 100 - second
        text:
          en: Two archers each shoot once at a balloon, without affecting each other. Kim's chance of being on target is <<first>>%. The chance that **at least one** of them is on target is <<either>>%. What is the other archer's chance of being on target, as a percentage?
          zh: 两名射手各向靶子射一箭，互不影响。小金射中的概率是 <<first>>%，**至少有一人**射中的概率是 <<either>>%。另一名射手射中的概率是百分之几？
        answer: <<second>>%
        accept: [<<second>>]
        steps:
          - en: Both miss <<none>>% of the time, and Kim misses <<100 - first>>% of the time.
            zh: 两人都射不中的概率是 <<none>>%，小金射不中的概率是 <<100 - first>>%。
          - en: So the other misses with chance \(<<none>> \div <<100 - first>> = <<1 - second / 100>>\), and is on target <<second>>% of the time.
            zh: 所以另一人射不中的概率是 \(<<none>> \div <<100 - first>> = <<1 - second / 100>>\)，射中的概率是 <<second>>%。
        mistakes:
          - answer: <<either - first>>%
            feedback:
              en: That treats the chances as adding up, but sometimes both are on target.
              zh: 这是当成概率可以直接相加了，可两人有时会都射中。
          - answer: <<100 - second>>%
            feedback:
              en: That is the other archer's chance of missing.
              zh: 这是另一名射手射不中的概率。

  - slug: sampling
    title:
      en: What can a sample tell you?
      zh: 样本能告诉我们什么？
    summary:
      en: Count fish that you can't see, and learn why the answer depends on whom you ask.
      zh: 数一数看不见的鱼，再看看为什么问的人不同，答案就不同。
    terms:
      - name: {en: tag, zh: 标记}
        meaning:
          en: To tag a fish is to put a harmless mark on it, so that you know it if you catch it again.
          zh: 做标记是在鱼身上留个无害的记号，再捞到时就能认出来。
      - name: {en: typical, zh: 代表}
        aliases: {en: [sample], zh: [代表全湖, 样本]}
        meaning:
          en: A catch, or sample, is typical when it has the same mix as the whole lake.
          zh: 捞到的鱼是样本，它能代表全湖，是说其中各种鱼的比例和全湖相同。
      - name: {en: estimate, zh: 估计}
        meaning:
          en: To estimate is to work out a sensible figure from clues, without counting everything.
          zh: 估计是不逐个去数，而是根据线索推算出合理的数。
      - name: {en: mean, zh: 平均数}
        aliases: {en: [average], zh: []}
        meaning:
          en: The mean is the total of all the replies divided by the number of replies.
          zh: 平均数是所有回答的总和除以回答的个数。
    basic:
      difficulty: 2
      variables:
        - tagged = 30..90 step 10
        - seen = 3..8
        - ratio = one of 5, 10, 15, 20
        - catch = seen * ratio
        - fish = tagged * ratio
        - require 30 <= catch <= 120
      text:
        en: You tag **<<tagged>> fish** and return them to a lake. Once they have mixed in, you net **<<catch>> fish**, and **<<seen>>** of them have tags. Assuming that your catch is typical of the lake, estimate how many fish it holds.
        zh: 你给 **<<tagged>> 条鱼**做上标记，放回湖里。等它们充分混入鱼群后，再捞出 **<<catch>> 条**，其中 **<<seen>> 条**有标记。假设捞到的鱼能代表全湖，估计湖里一共有多少条鱼？
      answer: <<fish>>
      evidence:
        en: In a representative sample, the tagged share is about the same as in the whole population. This is the mark and recapture method.
        zh: 样本有代表性时，其中带标记的比例与总体大致相同。这就是标记重捕法。
      steps:
        - ask:
            en: In your catch, how many fish are there in all for each tagged fish?
            zh: 捞出的鱼里，平均每多少条中有一条带标记？
          answer: <<ratio>>
          hint:
            en: Divide the size of the catch by the tagged fish in it.
            zh: 用捞出的总数除以其中带标记的条数。
          text:
            en: There are \(<<catch>> \div <<seen>> = <<ratio>>\) fish for each tagged fish.
            zh: 每 \(<<catch>> \div <<seen>> = <<ratio>>\) 条中有一条带标记。
        - ask:
            en: How many tagged fish are there in the whole lake?
            zh: 整个湖里一共有多少条带标记的鱼？
          answer: <<tagged>>
          hint:
            en: Count all that you tagged, not just those that you caught again.
            zh: 做过标记的都算，不只是再次捞到的。
          text:
            en: The lake has <<tagged>> tagged fish, and each stands for <<ratio>> fish.
            zh: 湖里有 <<tagged>> 条带标记的鱼，每条代表 <<ratio>> 条鱼。
        - ask:
            en: So about how many fish does the lake hold?
            zh: 那么湖里大约有多少条鱼？
          hint:
            en: Scale up from the tagged fish, using the ratio from your catch.
            zh: 按样本里的比例，由带标记的鱼推算全部。
          text:
            en: The estimate is \(<<tagged>> \times <<ratio>> = <<fish>>\) fish.
            zh: 估计有 \(<<tagged>> \times <<ratio>> = <<fish>>\) 条。
      hints:
        - en: What share of your catch has tags? The lake should be much the same.
          zh: 捞出的鱼里带标记的占多少？全湖的比例应该差不多。
        - en: Find how many fish each tagged fish stands for, and multiply by all the tagged fish.
          zh: 先算每条带标记的鱼代表几条鱼，再乘标记的总数。
      explanations:
        - en: A well-mixed sample is a small copy of the whole. If tags are rare in the net, they have been diluted by a great many fish.
          zh: 混合均匀的样本就是总体的缩影。网里带标记的鱼越少，说明湖里的鱼越多。
        - en: Stir a spoonful of red beans into a pot of white ones and take a scoop. The fewer red beans you see, the bigger the pot must be.
          zh: 把一勺红豆拌进一锅白豆，再舀一勺。看到的红豆越少，这锅豆子就越多。
      mistakes:
        - answer: <<tagged+catch-seen>>
          feedback:
            en: That counts only the fish that you have seen. Many were never caught.
            zh: 这只是你见过的鱼，还有很多鱼从没被捞到。
        - answer: <<tagged*catch>>
          feedback:
            en: That would be right if just a single fish in the catch had a tag. Divide by the number that did.
            zh: 如果捞出的鱼里只有一条带标记，才是这个数。还要除以带标记的条数。
    advanced:
      difficulty: 4
      variables:
        - quiet = 2..9
        - few = one of 5, 10, 20
        - many = 40..90 step 10
        - riders = quiet * few + many
        - total = quiet * few^2 + many^2
        - felt = total / riders
        - require whole(felt * 2)
        - require felt != (few+many)/2 and felt != quiet*few
      text:
        en: A bus company runs **<<quiet>> quiet buses** with <<few>> passengers each, and **a single packed bus** with <<many>>. Every **passenger** is asked, "How many passengers are on your bus, counting you?" What is the mean of their replies?
        zh: 公交公司发了 **<<quiet>> 辆较空的车**，每辆 <<few>> 名乘客，还有**一辆很挤的车**，载着 <<many>> 名乘客。现在问每一位**乘客**：“连你在内，你这辆车上有多少名乘客？”所有回答的平均数是多少？
      answer: <<felt>>
      evidence:
        en: Asking passengers samples each bus in proportion to its load, so the mean reply exceeds the mean load per bus. This is size-biased sampling.
        zh: 向乘客提问时，每辆车被抽到的次数与载客量成正比，所以回答的平均数高于每辆车的平均载客量。这是按规模抽样造成的偏差。
      steps:
        - ask:
            en: How many replies are there?
            zh: 一共会得到多少个回答？
          answer: <<riders>>
          hint:
            en: Every passenger on every bus replies.
            zh: 每辆车上的每位乘客都要回答。
          text:
            en: There are \(<<quiet>> \times <<few>> + <<many>> = <<riders>>\) replies.
            zh: 一共有 \(<<quiet>> \times <<few>> + <<many>> = <<riders>>\) 个回答。
        - ask:
            en: What do the replies from the packed bus add up to?
            zh: 很挤的那辆车上，所有回答加起来是多少？
          answer: <<many^2>>
          hint:
            en: How many people reply there, and what does each say?
            zh: 那辆车上有多少人回答？每人说的是几？
          text:
            en: Its passengers all say <<many>>, which adds up to \(<<many>> \times <<many>> = <<many^2>>\).
            zh: 车上每人都回答 <<many>>，加起来是 \(<<many>> \times <<many>> = <<many^2>>\)。
        - ask:
            en: What do all the replies add up to?
            zh: 全部回答加起来是多少？
          answer: <<total>>
          hint:
            en: Add the replies of everyone on the quiet buses.
            zh: 再加上较空的车上每个人的回答。
          text:
            en: The replies total \(<<many^2>> + <<quiet*few>> \times <<few>> = <<total>>\).
            zh: 全部回答的总和是 \(<<many^2>> + <<quiet*few>> \times <<few>> = <<total>>\)。
        - ask:
            en: So what is the mean reply?
            zh: 那么回答的平均数是多少？
          hint:
            en: Divide the total by the number of replies.
            zh: 用总和除以回答的个数。
          text:
            en: The mean reply is \(<<total>> \div <<riders>> = <<felt>>\). Most buses are quiet, yet the packed bus has many witnesses.
            zh: 平均数是 \(<<total>> \div <<riders>> = <<felt>>\)。多数车很空，可挤的那辆车“证人”特别多。
      hints:
        - en: You are averaging over people, not over buses.
          zh: 这里是按人平均，不是按车平均。
        - en: Count how many people give each reply, add up all the replies, and divide by the number of people.
          zh: 数清每种回答各有多少人，把回答全加起来，再除以人数。
      explanations:
        - en: Crowds are seen by many people and empty places by few. So a survey of people finds more crowding than a survey of places does.
          zh: 拥挤的地方有很多人看见，冷清的地方却没几个人看见。所以问人得到的结果，总比按地点统计的更拥挤。
        - en: A gym may be deserted most of the day while nearly all its members call it crowded. They come at the busy hour, which is why it is busy.
          zh: 健身房可能一天里大半时间没人，会员却几乎都说挤。他们都在高峰时来，高峰正是这样形成的。
      mistakes:
        - answer: <<round(riders/(quiet+1), 1)>>
          feedback:
            en: That is the mean per bus, as the drivers would report it. The packed bus supplies many more replies than a quiet bus.
            zh: 这是每辆车的平均人数，问司机才会得到它。挤的那辆车提供的回答要多得多。
        - answer: <<(few+many)/2>>
          feedback:
            en: That treats the two different replies as equally common. Count how many people give each.
            zh: 这是把两种回答当成了一样多。要数一数各有多少人。
    checks:
      - relation: reverse
        difficulty: 2
        variables:
          - ratio = one of 4, 5, 6, 8, 10
          - seen = 3..9
          - plain = seen * (ratio - 1)
          - collars = 20..90 step 5
          - herd = collars * ratio
          - require whole(herd / 20)
          - require collars != plain and collars != seen + plain
        text:
          en: 'A park has <<herd>> deer, but the record of how many were given collars is lost. On a walk, a ranger meets a typical group of them: <<seen>> with collars and <<plain>> without. Estimate how many of the park''s deer **have collars**.'
          zh: 保护区里有 <<herd>> 只鹿，可是给多少只戴过项圈的记录丢了。巡护员遇到一群有代表性的鹿，其中 <<seen>> 只戴着项圈，<<plain>> 只没戴。估计全保护区有多少只鹿**戴着项圈**？
        answer: <<collars>>
        steps:
          - en: The group has \(<<seen>> + <<plain>> = <<seen * ratio>>\) deer, so 1 in <<ratio>> has a collar.
            zh: 这群鹿共 \(<<seen>> + <<plain>> = <<seen * ratio>>\) 只，每 <<ratio>> 只中有 1 只戴项圈。
          - en: The park should be much the same, with about \(<<herd>> \div <<ratio>> = <<collars>>\) collars.
            zh: 全保护区的比例应该差不多，约有 \(<<herd>> \div <<ratio>> = <<collars>>\) 只戴着项圈。
        mistakes:
          - answer: <<round(herd / (ratio - 1))>>
            feedback:
              en: That compares the collared deer with the others. Compare them with the whole group.
              zh: 这是拿戴项圈的和没戴的比。应该和整群的只数比。
      - relation: setting
        difficulty: 3
        variables:
          - children = one of 20, 30, 40, 50
          - large = 2..9
          - size = 3..5
          - single = children - large * size
          - kids = large * size
          - total = kids * (size - 1)
          - mean = total / (single + kids)
          - require single >= 4 and whole(10 * mean) and single != large and single != kids
          - require mean != large
        text:
          en: On a street, <<single>> families have an only child, and <<large>> families have <<size>> children each. Every **child** is asked, "How many **brothers and sisters** do you have?" What is the mean of their replies?
          zh: 一条街上，<<single>> 户人家是独生子女，另有 <<large>> 户各有 <<size>> 个孩子。问每一个**孩子**：“你有几个**兄弟姐妹**（不算自己）？”所有回答的平均数是多少？
        answer: <<mean>>
        steps:
          - en: The <<single>> only children say 0. The other \(<<large>> \times <<size>> = <<kids>>\) children each say <<size - 1>>, making <<total>> in all.
            zh: <<single>> 个独生子女回答 0，其余 \(<<large>> \times <<size>> = <<kids>>\) 个孩子都回答 <<size - 1>>，总和是 <<total>>。
          - en: The mean reply is \(<<total>> \div <<single + kids>> = <<mean>>\).
            zh: 回答的平均数是 \(<<total>> \div <<single + kids>> = <<mean>>\)。
        mistakes:
          - answer: <<round(large * (size - 1) / (single + large), 2)>>
            feedback:
              en: That takes a single reply from each family. A big family supplies more replies.
              zh: 这是每户只算了一个回答。孩子多的人家，回答也多。
          - answer: <<mean + 1>>
            feedback:
              en: That counts each child among their own brothers and sisters.
              zh: 这是把孩子自己也算进了兄弟姐妹。
      - relation: reverse
        difficulty: 4
        variables:
          - small = 2..3
          - big = one of 6, 8, 10, 12
          - many = 2..12
          - few = 2..6
          - people = many * small + few * big
          - mean = people / (many + few)
          - require whole(2 * mean) and many != few
          - require mean != many * small
          - require round((many * small^2 + few * big^2) / people, 1) != (small + big) / 2
          - require abs(round((many * small^2 + few * big^2) / people, 1) - mean) >= 1
        text:
          en: Every diner in a café is asked, "How many people are at your table, counting you?" <<many * small>> diners say "<<small>>", and the other <<few * big>> say "<<big>>". No table is empty. What is the mean number of people **per table**?
          zh: 问餐馆里的每一位顾客：“连你在内，你这桌有几个人？”<<many * small>> 人回答“<<small>>”，其余 <<few * big>> 人回答“<<big>>”。没有空桌。平均**每桌**有多少人？
        answer: <<mean>>
        steps:
          - en: There are \(<<many * small>> \div <<small>> = <<many>>\) small tables and \(<<few * big>> \div <<big>> = <<few>>\) big ones.
            zh: 小桌有 \(<<many * small>> \div <<small>> = <<many>>\) 张，大桌有 \(<<few * big>> \div <<big>> = <<few>>\) 张。
          - en: The mean is \(<<people>> \div <<many + few>> = <<mean>>\) people per table.
            zh: 平均每桌 \(<<people>> \div <<many + few>> = <<mean>>\) 人。
        mistakes:
          - answer: <<round((many * small^2 + few * big^2) / people, 1)>>
            feedback:
              en: That is the mean reply, which counts each table once for every person at it.
              zh: 这是回答的平均数，每张桌子坐了几个人就被算了几次。
          - answer: <<(small + big) / 2>>
            feedback:
              en: That assumes equal numbers of small and big tables.
              zh: 这是当成大桌和小桌一样多了。

  - slug: expected-value
    title:
      en: Is the game worth playing?
      zh: 这个游戏值得玩吗？
    summary:
      en: Weigh each prize by its chance, and see what happens in the long run.
      zh: 把奖金和概率放在一起算，看看长期下来是赚是亏。
    terms:
      - name: {en: on average, zh: 平均}
        aliases: {en: [expected value], zh: [期望, 期望值]}
        meaning:
          en: '"On average" means what each go would be worth if you played very many times and shared out the total equally.'
          zh: 这里的“平均”是玩很多很多次后，把总的输赢平摊到每次上。
      - name: {en: raffle, zh: 抽奖}
        aliases: {en: [], zh: [奖券, 头奖]}
        meaning:
          en: In a raffle people buy tickets, and a few tickets picked at random win prizes.
          zh: 抽奖时大家买奖券，随机抽中的少数奖券得奖，最大的奖叫头奖。
      - name: {en: fair die, zh: 骰子}
        aliases: {en: [die, dice, spot], zh: [均匀]}
        meaning:
          en: A die is a cube with spots on its faces, and it is fair if every face is equally likely.
          zh: 骰子是各面标着点数的小方块，均匀是说每面朝上的机会相同。
      - name: {en: strategy, zh: 策略}
        aliases: {en: [best strategy], zh: [最好的策略, 重掷]}
        meaning:
          en: A strategy is your rule for when to keep a roll and when to roll again.
          zh: 策略是你定的规则：什么时候保留结果，什么时候重新掷。
    basic:
      difficulty: 2
      variables:
        - tickets = one of 100, 200
        - price = 5..12
        - top = 100..400 step 100
        - count = one of 5, 10
        - small = one of 20, 40
        - prizes = top + count * small
        - back = prizes / tickets
        - loss = price - back
        - require loss >= 2 and whole(loss) and back > 1
        - require loss != back and loss != count and back != price-top/tickets
      text:
        en: A raffle sells **<<tickets>> tickets at <<price>> dollars** each. There is a top prize of <<top>> dollars, and <<count>> prizes of <<small>> dollars. On average, how many dollars does a buyer **lose per ticket**?
        zh: 一次抽奖卖出 **<<tickets>> 张奖券，每张 <<price>> 元**。头奖一个，奖金 <<top>> 元；小奖 <<count>> 个，各 <<small>> 元。平均每买一张奖券会**亏**多少元？
      answer: <<loss>>
      unit: {en: dollars, zh: 元}
      evidence:
        en: The expected winnings of a ticket are the prize fund divided by the number of tickets. The expected loss is the price less those winnings.
        zh: 每张奖券的期望奖金等于奖金总额除以奖券张数，期望亏损等于票价减去期望奖金。
      steps:
        - ask:
            en: How many dollars are paid out in prizes altogether?
            zh: 奖金一共有多少元？
          answer: <<prizes>>
          unit: {en: dollars, zh: 元}
          hint:
            en: Add the top prize and all the small prizes.
            zh: 把头奖和所有小奖加起来。
          text:
            en: The prizes total \(<<top>> + <<count>> \times <<small>> = <<prizes>>\) dollars.
            zh: 奖金一共 \(<<top>> + <<count>> \times <<small>> = <<prizes>>\) 元。
        - ask:
            en: On average, how many dollars does a ticket win?
            zh: 平均每张奖券能得到多少元奖金？
          answer: <<back>>
          unit: {en: dollars, zh: 元}
          hint:
            en: Share the prize money among all the tickets, winners or not.
            zh: 把奖金摊到所有奖券上，没中的也算。
          text:
            en: On average a ticket wins \(<<prizes>> \div <<tickets>> = <<back>>\) dollars.
            zh: 平均每张得到 \(<<prizes>> \div <<tickets>> = <<back>>\) 元。
        - ask:
            en: So how many dollars are lost per ticket, on average?
            zh: 那么平均每张亏多少元？
          hint:
            en: Compare what a ticket costs with what it wins.
            zh: 比较每张奖券花的钱和得到的钱。
          text:
            en: The average loss is \(<<price>> - <<back>> = <<loss>>\) dollars.
            zh: 平均每张亏 \(<<price>> - <<back>> = <<loss>>\) 元。
      hints:
        - en: Imagine buying every ticket yourself.
          zh: 想象你把所有奖券都买了下来。
        - en: Spread the prize money over all the tickets, and take that from the price.
          zh: 把奖金平摊到每张奖券上，再用票价去减。
      explanations:
        - en: An expected value is the average result over many tries. No single ticket need give exactly that result.
          zh: 期望值是重复很多次之后的平均结果，不一定有哪张奖券恰好是这个结果。
        - en: Think of the organiser. Whoever wins, the same money comes in and goes out, and the difference is what the buyers lose between them.
          zh: 站在主办方想一想：不管谁中奖，收入和支出都是固定的，差额就是所有买家一共亏的钱。
      mistakes:
        - answer: <<price>>
          feedback:
            en: That is what a losing ticket costs. The average also includes the tickets that win.
            zh: 这是没中奖的奖券亏的钱。算平均时，中奖的奖券也要算进去。
        - answer: <<price-top/tickets>>
          feedback:
            en: That counts only the top prize. The small prizes come back to buyers too.
            zh: 这样只算了头奖，小奖也会回到买家手里。
    advanced:
      difficulty: 4
      variables:
        - rate = 4..60 step 4
        - once = 3.5 * rate
        - kept = 5 * rate
        - best = (once + kept) / 2
      text:
        en: You roll a fair six-sided die and win **<<rate>> points for each spot**. After seeing the roll, you may **roll again, just once**, but must then accept the new result. With the best strategy, how many points do you win on average?
        zh: 掷一颗均匀的六面骰子，**每个点得 <<rate>> 分**。看到结果后，你可以选择**重掷一次**，但重掷后必须接受新结果。采用最好的策略，平均能得多少分？
      answer: <<best>>
      evidence:
        en: A roll is worth keeping when it beats the expected value of rolling again. The game's value weights each case by its chance.
        zh: 当前结果高于重掷的期望值时，就应该保留。游戏的期望值是各种情况按概率加权的平均。
      steps:
        - ask:
            en: On average, how many spots does a single roll show?
            zh: 只掷一次，平均点数是多少？
          answer: 3.5
          hint:
            en: Find the mean of the numbers 1 to 6.
            zh: 求 1 到 6 的平均数。
          text:
            en: The mean roll is \(21 \div 6 = 3.5\) spots. That is what rolling again is worth.
            zh: 平均点数是 \(21 \div 6 = 3.5\)，这也是重掷的价值。
        - ask:
            en: What is the lowest first roll that you should keep?
            zh: 第一次至少掷出几点，才值得保留？
          answer: 4
          hint:
            en: Keep a roll only if it beats the average of a fresh roll.
            zh: 只有高于重掷的平均点数，才值得保留。
          text:
            en: Keep a 4 or more, since that beats 3.5. This happens half the time.
            zh: 掷出 4 点或以上就保留，因为高于 3.5。这种情况占一半。
        - ask:
            en: When you keep the first roll, how many spots does it show on average?
            zh: 保留第一次的结果时，平均点数是多少？
          answer: 5
          hint:
            en: Average only the rolls that you would keep.
            zh: 只对你会保留的那些点数求平均。
          text:
            en: The rolls that you keep average \((4 + 5 + 6) \div 3 = 5\) spots.
            zh: 保留的点数平均是 \((4 + 5 + 6) \div 3 = 5\)。
        - ask:
            en: So how many points does the best strategy win on average?
            zh: 那么用最好的策略，平均能得多少分？
          hint:
            en: You keep the roll half the time, and roll again the other half. Average the spots, then turn them into points.
            zh: 一半的情况保留，另一半的情况重掷。先求平均点数，再换算成得分。
          text:
            en: You average \((5 + 3.5) \div 2 = 4.25\) spots, and win \(4.25 \times <<rate>> = <<best>>\) points.
            zh: 平均点数是 \((5 + 3.5) \div 2 = 4.25\)，可得 \(4.25 \times <<rate>> = <<best>>\) 分。
      hints:
        - en: Work backwards. What is the second roll worth, if you take it?
          zh: 倒着想：如果重掷，平均能得多少？
        - en: Keep any roll that beats the average, and roll again otherwise. Then average over both cases.
          zh: 高于平均就保留，否则重掷。再把两种情况按概率平均。
      explanations:
        - en: The second roll is no luckier than the first. The gain comes from choosing, since you swap only your bad results for an average result.
          zh: 第二次并不比第一次更走运。好处来自选择：你只把差的结果换成平均水平的结果。
        - en: It is like a lucky dip with the right to a swap. You keep good gifts and return poor ones, so you do better than someone with no choice.
          zh: 就像抽盲盒可以换一次：抽到好的留下，抽到差的就换，总比不能换的人划算。
      mistakes:
        - answer: <<7*rate>>
          feedback:
            en: That adds both rolls. You are paid for only the last roll that you make.
            zh: 这是把两次的得分加了起来，可只有最后一次的结果算数。
        - answer: <<once>>
          feedback:
            en: That treats the choice as worthless, because every roll has the same average. But you roll again only after a poor result.
            zh: 这是觉得每次掷的平均值都一样，重掷就没用。可你只在结果差的时候才重掷。
        - answer: <<kept>>
          feedback:
            en: That counts only the times that you keep the first roll. Half the time you must take your chances again.
            zh: 这只算了保留第一次结果的情况，还有一半的情况要重掷。
    checks:
      - relation: setting
        difficulty: 2
        variables:
          - price = 40..90 step 10
          - cracked = one of 5, 10, 20
          - repair = one of 100, 200
          - lost = 2..4
          - phone = one of 500, 800, 1000
          - a = cracked * repair / 100
          - b = lost * phone / 100
          - profit = price - a - b
          - require profit >= 4
          - require profit != cracked
        text:
          en: A shop sells a year's phone insurance for <<price>> dollars. In a year, <<cracked>>% of customers claim a repair that costs the shop <<repair>> dollars. Another <<lost>>% claim a new phone, costing it <<phone>> dollars. The rest claim nothing. On average, how many dollars does the shop **gain per customer**?
          zh: 一家店卖手机保险，每年收费 <<price>> 元。一年里，<<cracked>>% 的顾客要维修，店里每人赔 <<repair>> 元；另有 <<lost>>% 的顾客要换机，店里每人赔 <<phone>> 元；其余的不用赔。店里平均从**每位顾客**身上**赚**多少元？
        answer: <<profit>>
        unit: {en: dollars, zh: 元}
        steps:
          - en: Per customer, repairs cost \(<<repair>> \times <<cracked / 100>> = <<a>>\) dollars, and new phones \(<<phone>> \times <<lost / 100>> = <<b>>\).
            zh: 摊到每位顾客，维修要赔 \(<<repair>> \times <<cracked / 100>> = <<a>>\) 元，换机要赔 \(<<phone>> \times <<lost / 100>> = <<b>>\) 元。
          - en: The shop gains \(<<price>> - <<a>> - <<b>> = <<profit>>\) dollars.
            zh: 平均赚 \(<<price>> - <<a>> - <<b>> = <<profit>>\) 元。
        mistakes:
          - answer: <<price>>
            feedback:
              en: That is the gain from a customer who claims nothing. The average includes the claims.
              zh: 这是从不用赔的顾客身上赚的钱。算平均时，赔款也要算进去。
          - answer: <<price - a>>
            feedback:
              en: That leaves out the new phones. They are rare, but costly.
              zh: 这漏掉了换机的赔款。它虽然少见，金额却很大。
      - relation: reverse
        difficulty: 3
        variables:
          - slots = one of 10, 20
          - price = 4..9
          - count = 2..4
          - small = one of 5, 10
          - loss = 1..3
          - back = price - loss
          - top = slots * back - count * small
          - require top >= 3 * small and back != loss
          - require top != slots and slots * back != slots * price - count * small
        text:
          en: A prize wheel has <<slots>> equal sections, and a spin costs <<price>> dollars. <<count>> sections pay <<small>> dollars, one pays the jackpot, and the rest pay nothing. The owner wants to make an average profit of **$<<loss>> a spin**. How many dollars should the **jackpot** be?
          zh: 抽奖转盘等分成 <<slots>> 格，转一次 <<price>> 元。其中 <<count>> 格各奖 <<small>> 元，一格是大奖，其余没有奖。摊主想**平均每转一次赚 <<loss>> 元**。**大奖**应该定为多少元？
        answer: <<top>>
        unit: {en: dollars, zh: 元}
        steps:
          - en: A spin must pay back \(<<price>> - <<loss>> = <<back>>\) dollars on average, so the <<slots>> sections must pay <<slots * back>> dollars between them.
            zh: 平均每次要返还 \(<<price>> - <<loss>> = <<back>>\) 元，所以 <<slots>> 格的奖金合计 <<slots * back>> 元。
          - en: The jackpot is \(<<slots * back>> - <<count>> \times <<small>> = <<top>>\) dollars.
            zh: 大奖是 \(<<slots * back>> - <<count>> \times <<small>> = <<top>>\) 元。
        mistakes:
          - answer: <<slots * back>>
            feedback:
              en: That is all the prize money. The small prizes use some of it.
              zh: 这是全部奖金，小奖还要占去一部分。
          - answer: <<slots * price - count * small>>
            feedback:
              en: That makes the game fair, and leaves the owner no profit.
              zh: 这样游戏正好不赚不亏，摊主就没有利润了。
      - relation: setting
        difficulty: 4
        variables:
          - a = 10..30 step 10
          - later = 50..90 step 10
          - spread = one of 30, 40
          - b = later + 10..later + 20 step 10
          - c = 150..300 step 10
          - best = (later + b + c) / 3
          - require whole(best) and 3 * b < a + b + c
          - require best != later + spread and round((a + b + c) / 3, 1) != round((2 * later + c) / 3, 1)
          - require best != 2 * later and best != a + later + spread and best != a + b and best != c - b
        text:
          en: You are selling a bike. Today's buyer will offer <<a>>, <<b>> or <<c>> dollars, all equally likely. After hearing the offer, you may refuse it for good and sell at auction, where <<later - spread>> and <<later + spread>> dollars are equally likely. Choosing as well as possible, how many dollars do you get **on average**?
          zh: 你要卖一辆旧自行车。今天的买家会出价 <<a>>、<<b>> 或 <<c>> 元，三种可能性相同。听到出价后你可以拒绝，但不能反悔，只能改去拍卖，卖得 <<later - spread>> 元或 <<later + spread>> 元的可能性各半。采用最好的策略，**平均**能卖多少元？
        answer: <<best>>
        unit: {en: dollars, zh: 元}
        steps:
          - en: The auction is worth <<later>> dollars on average. So refuse <<a>>, but accept <<b>> or <<c>>.
            zh: 拍卖平均能得 <<later>> 元。所以出价 <<a>> 元就拒绝，<<b>> 元或 <<c>> 元就接受。
          - en: You average \((<<later>> + <<b>> + <<c>>) \div 3 = <<best>>\) dollars.
            zh: 平均能卖 \((<<later>> + <<b>> + <<c>>) \div 3 = <<best>>\) 元。
        mistakes:
          - answer: <<round((a + b + c) / 3, 1)>>
            feedback:
              en: That accepts every offer. You do better by refusing the lowest.
              zh: 这是不管出价多少都接受。拒绝最低的出价会更划算。
          - answer: <<round((2 * later + c) / 3, 1)>>
            feedback:
              en: That refuses the middle offer too, although it beats the auction's average.
              zh: 这是把中间的出价也拒绝了，可它高于拍卖的平均值。
