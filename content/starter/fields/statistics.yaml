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
    basic:
      text:
        en: Six friends count the books that they read last year, and get **7, 3, 45, 13, 5 and 17**. What is the **median**, the middle of these values?
        zh: 六位朋友去年读的书分别是 **7、3、45、13、5、17** 本。这组数据的**中位数**（处在正中间的值）是多少？
      answer: 10
      steps:
        - ask:
            en: Put the values in order, smallest first. Which comes third?
            zh: 把这些数从小到大排好。排第三的是几？
          answer: 7
          hint:
            en: Find the smallest value, then the next smallest, then the one after that.
            zh: 先找最小的，再找第二小的，然后看下一个。
          text:
            en: In order, the values begin 3, 5, 7, so the third is 7.
            zh: 从小到大依次是 3、5、7……排第三的是 7。
        - ask:
            en: With six values, the third and fourth share the middle. Which comes fourth?
            zh: 一共六个数，第三个和第四个同在中间。排第四的是几？
          answer: 13
          hint:
            en: It is the smallest of the values that you haven't placed yet.
            zh: 它是还没排的数里最小的那个。
          text:
            en: The full order is 3, 5, 7, 13, 17, 45, so 7 and 13 share the middle.
            zh: 完整的顺序是 3、5、7、13、17、45，中间两个是 7 和 13。
        - ask:
            en: So what is the median?
            zh: 那么中位数是多少？
          hint:
            en: Take the number halfway between the two middle values.
            zh: 取中间两个数的平均数。
          text:
            en: The median is \((7 + 13) \div 2 = 10\). The friend who read 45 books doesn't drag it up.
            zh: 中位数是 \((7 + 13) \div 2 = 10\)，没有被读了 45 本的那位朋友拉高。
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
        - answer: 15
          feedback:
            en: That is the mean, which the 45 pulls upwards. The median comes from the middle of the sorted list.
            zh: 这是平均数，它被 45 拉高了。中位数要看排序后的中间位置。
        - answer: 29
          feedback:
            en: That is the middle of the list as it was written. Sort the values first.
            zh: 这是按原来的顺序取的中间。要先排序。
        - answer: 24
          feedback:
            en: That is halfway between the smallest and the largest. The median uses the values in the middle.
            zh: 这是最小值和最大值的正中间。中位数看的是排在中间的数。
    advanced:
      text:
        en: Nine colleagues have a **mean** journey to work of 30 minutes and a **median** of 22. The one with the longest journey moves house, and it gets **90 minutes longer**. By how many minutes does the mean now exceed the median?
        zh: 九位同事通勤时间的**平均数**是 30 分钟，**中位数**是 22 分钟。通勤最久的那位搬了家，时间又**多了 90 分钟**。现在平均数比中位数多多少分钟？
      answer: 18
      unit: {en: minutes, zh: 分钟}
      steps:
        - ask:
            en: After the move, how many minutes do all nine journeys add up to?
            zh: 搬家之后，九个人的通勤时间加起来是多少分钟？
          answer: 360
          unit: {en: minutes, zh: 分钟}
          hint:
            en: The old total is the mean times the number of people. Then add the extra time.
            zh: 原来的总和等于平均数乘人数，再加上多出的时间。
          text:
            en: The journeys now total \(9 \times 30 + 90 = 360\) minutes.
            zh: 现在的总和是 \(9 \times 30 + 90 = 360\) 分钟。
        - ask:
            en: What is the new mean?
            zh: 新的平均数是多少？
          answer: 40
          unit: {en: minutes, zh: 分钟}
          hint:
            en: Share the new total equally among the colleagues.
            zh: 把新的总和平均分给每个人。
          text:
            en: The new mean is \(360 \div 9 = 40\) minutes.
            zh: 新的平均数是 \(360 \div 9 = 40\) 分钟。
        - ask:
            en: What is the median after the move?
            zh: 搬家之后，中位数是多少？
          answer: 22
          unit: {en: minutes, zh: 分钟}
          hint:
            en: Line everyone up by journey time. Does the person in the middle change?
            zh: 按通勤时间排队，站在中间的人变了吗？
          text:
            en: The longest journey is still the longest, so the middle one is unchanged and the median stays at 22.
            zh: 最久的仍然最久，中间那个人没变，所以中位数还是 22。
        - ask:
            en: So by how many minutes does the mean exceed the median?
            zh: 那么平均数比中位数多多少分钟？
          hint:
            en: Subtract the median from the new mean.
            zh: 用新的平均数减去中位数。
          text:
            en: The mean exceeds the median by \(40 - 22 = 18\) minutes.
            zh: 平均数比中位数多 \(40 - 22 = 18\) 分钟。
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
        - answer: 8
          feedback:
            en: That is the old gap. It would stay the same only if the mean and the median moved together. Do they?
            zh: 这是原来的差距。只有平均数和中位数同步变化，差距才不变。它们会同步吗？
        - answer: 98
          feedback:
            en: That adds all 90 minutes to the mean. The extra time is shared among nine people.
            zh: 这是把 90 分钟全加到了平均数上。多出的时间要摊给九个人。

  - slug: false-alarms
    title:
      en: Should you believe the alarm?
      zh: 警报响了，该信吗？
    summary:
      en: Learn why a good test for something rare can still be wrong most of the time.
      zh: 为什么检测很准，查出的“阳性”却可能多半是误报？
    basic:
      text:
        en: Of 200 emails, 50 are spam. A filter flags **45 of the spam** emails, and also **15 of the genuine** ones. What percentage of the **flagged** emails are really spam?
        zh: 200 封邮件里有 50 封是垃圾邮件。过滤器拦下了 **45 封垃圾邮件**，也误拦了 **15 封正常邮件**。**被拦下的**邮件里，真正的垃圾邮件占百分之几？
      answer: 75%
      accept: [75]
      steps:
        - ask:
            en: How many emails does the filter flag altogether?
            zh: 过滤器一共拦下了多少封邮件？
          answer: 60
          hint:
            en: Count the ones flagged rightly and the ones flagged by mistake.
            zh: 拦对的和拦错的都要算上。
          text:
            en: The filter flags \(45 + 15 = 60\) emails. Only these matter now.
            zh: 一共拦下 \(45 + 15 = 60\) 封。接下来只看这些邮件。
        - ask:
            en: How many of those flagged emails are really spam?
            zh: 被拦下的邮件里，有多少封真的是垃圾邮件？
          answer: 45
          hint:
            en: Leave out any spam that slipped past the filter.
            zh: 漏网的垃圾邮件不算在内。
          text:
            en: Among the flagged emails, 45 are spam.
            zh: 被拦下的邮件里，有 45 封是垃圾邮件。
        - ask:
            en: So what percentage of the flagged emails are spam?
            zh: 那么被拦下的邮件里，垃圾邮件占百分之几？
          hint:
            en: Write flagged spam over all flagged emails, and divide top and bottom by 15.
            zh: 用拦下的垃圾邮件数除以拦下的总数，分子分母可以同除以 15。
          text:
            en: Spam makes up \(45 \div 60 = 0.75\), or 75% of the flagged emails.
            zh: 垃圾邮件占 \(45 \div 60 = 0.75\)，也就是 75%。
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
        - answer: 90%
          feedback:
            en: That is the share of spam that gets flagged. The question runs the other way, and starts from the flagged emails.
            zh: 这是垃圾邮件中被拦下的比例。题目问的正好反过来，要从被拦下的邮件出发。
        - answer: 25%
          feedback:
            en: That is the share of all emails that are spam, or of flagged ones that are genuine. Look for the spam among the flagged.
            zh: 这是全部邮件中垃圾邮件的比例，或者被拦邮件中正常邮件的比例。要找的是被拦邮件中的垃圾邮件。
        - answer: 22.5%
          feedback:
            en: That divides by all 200 emails. Only the flagged ones count here.
            zh: 这是除以了全部 200 封。这里只看被拦下的。
    advanced:
      text:
        en: In a town of 1,000 people, **4%** have a certain allergy. A test is positive for **80%** of those who have it, and for **10%** of those who don't. Everyone is tested, and Sam's result is positive. What is the chance that Sam has the allergy, as a percentage?
        zh: 小镇有 1000 人，其中 **4%** 患有某种过敏症。患者检测时有 **80%** 呈阳性，非患者也有 **10%** 呈阳性。全镇都做了检测，小山的结果是阳性。他真的患有这种过敏症的概率是百分之几？
      answer: 25%
      accept: [25]
      steps:
        - ask:
            en: How many people in the town have the allergy?
            zh: 镇上有多少人患有这种过敏症？
          answer: 40
          hint:
            en: It is 4 in every hundred people.
            zh: 每一百人里有 4 人。
          text:
            en: There are \(1000 \times 0.04 = 40\) people with the allergy.
            zh: 患者有 \(1000 \times 0.04 = 40\) 人。
        - ask:
            en: How many of the people with the allergy test positive?
            zh: 患者中有多少人呈阳性？
          answer: 32
          hint:
            en: Take 80% of the people who have it.
            zh: 求患者人数的 80%。
          text:
            en: The test finds \(40 \times 0.8 = 32\) of them.
            zh: 患者中有 \(40 \times 0.8 = 32\) 人呈阳性。
        - ask:
            en: How many people without the allergy test positive?
            zh: 非患者中有多少人呈阳性？
          answer: 96
          hint:
            en: First count the people who don't have it, then take 10% of them.
            zh: 先算出非患者的人数，再求它的 10%。
          text:
            en: Of the other 960 people, \(960 \times 0.1 = 96\) get a false alarm.
            zh: 其余 960 人中，有 \(960 \times 0.1 = 96\) 人被误报。
        - ask:
            en: How many people test positive altogether?
            zh: 呈阳性的一共有多少人？
          answer: 128
          hint:
            en: Add the true alarms and the false ones.
            zh: 把真阳性和误报的人数加起来。
          text:
            en: In all, \(32 + 96 = 128\) people test positive, and Sam is one of them.
            zh: 呈阳性的共 \(32 + 96 = 128\) 人，小山是其中之一。
        - ask:
            en: So what is the chance that Sam has the allergy?
            zh: 那么小山真的患病的概率是多少？
          hint:
            en: What share of all the positive results are true alarms? Simplify the fraction first.
            zh: 所有阳性结果里，真阳性占多少？先把分数约简。
          text:
            en: The chance is \(32 \div 128 = 0.25\), or 25%. Most positive results are false alarms.
            zh: 概率是 \(32 \div 128 = 0.25\)，也就是 25%。多数阳性其实是误报。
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
        - answer: 80%
          feedback:
            en: That is the chance of a positive result if Sam has the allergy. You need the reverse, which also depends on how rare it is.
            zh: 这是“患病时呈阳性”的概率。题目问的正好反过来，还要考虑这种病有多少见。
        - answer: 90%
          feedback:
            en: That is how often the test is right about people without the allergy. It doesn't say how many positives are real.
            zh: 这是非患者被正确判为阴性的比例，并不能说明阳性里有多少是真的。
        - answer: 3.2%
          feedback:
            en: That is the share of the whole town who are true positives. We know that Sam tested positive, so look only at that group.
            zh: 这是真阳性占全镇人口的比例。已经知道小山是阳性，就只看阳性的人。
