position: 12
title: {en: Music, zh: 音乐}
topics:
  - slug: note-lengths
    title:
      en: The fractions inside a tune
      zh: 旋律里的分数
    summary:
      en: Count the beats in a melody, and find out what a little dot does to a note.
      zh: 数清旋律的拍数，看看音符后面的小圆点有什么用。
    basic:
      difficulty: 1
      variables:
        - halves = 2..5
        - quarters = 2..7
        - eighths = 4..12 step 2
        - beats = 2 * halves + quarters + eighths / 2
        - require whole(beats / 4) or whole(beats / 3)
        - require beats != eighths and beats != halves + quarters + eighths and beats != halves / 2 + quarters + 2 * eighths
        - require 2 * halves != eighths / 2
      text:
        en: Music names its notes like fractions, so a half note lasts as long as 2 quarter notes, or 4 eighth notes. A tune has **<<halves>> half notes, <<quarters>> quarter notes and <<eighths>> eighth notes**. If a quarter note is one beat, how many beats does the tune last?
        zh: 音符的名字就像分数：一个二分音符和 2 个四分音符一样长，也和 4 个八分音符一样长。一段旋律有 **<<halves>> 个二分音符、<<quarters>> 个四分音符和 <<eighths>> 个八分音符**。以四分音符为一拍，这段旋律共有多少拍？
      answer: <<beats>>
      unit: {en: beats, zh: 拍}
      steps:
        - ask:
            en: How many beats do the half notes last altogether?
            zh: 二分音符一共占几拍？
          answer: <<2 * halves>>
          unit: {en: beats, zh: 拍}
          hint:
            en: Each of them lasts as long as 2 quarter notes.
            zh: 每个二分音符相当于 2 个四分音符。
          text:
            en: The half notes last \(<<halves>> \times 2 = <<2 * halves>>\) beats.
            zh: 二分音符共占 \(<<halves>> \times 2 = <<2 * halves>>\) 拍。
        - ask:
            en: How many beats do the eighth notes last altogether?
            zh: 八分音符一共占几拍？
          answer: <<eighths / 2>>
          unit: {en: beats, zh: 拍}
          hint:
            en: It takes a pair of them to fill a beat.
            zh: 两个八分音符才凑满一拍。
          text:
            en: The eighth notes last \(<<eighths>> \div 2 = <<eighths / 2>>\) beats.
            zh: 八分音符共占 \(<<eighths>> \div 2 = <<eighths / 2>>\) 拍。
        - ask:
            en: So how many beats does the whole tune last?
            zh: 那么整段旋律共有多少拍？
          hint:
            en: Add what you found, and remember the quarter notes.
            zh: 把算出的拍数加起来，别忘了四分音符。
          text:
            en: The tune lasts \(<<2 * halves>> + <<quarters>> + <<eighths / 2>> = <<beats>>\) beats.
            zh: 整段旋律共 \(<<2 * halves>> + <<quarters>> + <<eighths / 2>> = <<beats>>\) 拍。
      hints:
        - en: Notes aren't all the same length, so counting them isn't enough.
          zh: 音符有长有短，光数个数是不够的。
        - en: Turn each kind of note into beats, then add.
          zh: 把每种音符都换算成拍数，再相加。
      explanations:
        - en: The beat is the steady pulse that you tap your foot to. A long note is held over several taps, while short notes share a tap.
          zh: 拍子就是你跟着音乐跺脚的那个稳定节奏。长音要持续好几拍，短音则几个合占一拍。
        - en: Think of a pizza cut into halves, quarters and eighths. To see how much you have, measure every slice in quarters.
          zh: 想象比萨被切成二分之一、四分之一和八分之一的小块。想知道总共有多少，就把每块都折算成四分之一块。
      mistakes:
        - answer: <<halves + quarters + eighths>>
          feedback:
            en: That counts the notes, as if each lasted a beat.
            zh: 这是音符的个数，相当于把每个音符都当成了一拍。
        - answer: <<halves / 2 + quarters + 2 * eighths>>
          feedback:
            en: That swaps long and short. A half note is longer than a quarter note, and an eighth note is shorter.
            zh: 长短弄反了。二分音符比四分音符长，八分音符比四分音符短。
      evidence:
        en: A half note lasts twice as long as a quarter note, and an eighth note half as long.
        zh: 二分音符的时值是四分音符的两倍，八分音符是四分音符的一半。
    advanced:
      difficulty: 3
      variables:
        - dotted = 6..18 step 6
        - plain = 6..18 step 6
        - short = 6..24 step 6
        - total = 3 * dotted + 2 * plain + short
        - bars = total / 6
        - require short >= plain
        - require bars != dotted and bars != 8
      text:
        en: A jig is in **6/8 time**, so each bar lasts as long as 6 eighth notes. A quarter note lasts 2 eighth notes, and a **dot** after a note adds **half of that note's own length**. The jig has **<<dotted>> dotted quarter notes, <<plain>> plain quarter notes and <<short>> eighth notes**. How many bars does it fill?
        zh: 一首舞曲是 **6/8 拍**，即每小节和 6 个八分音符一样长。一个四分音符等于 2 个八分音符；音符后加**附点**，就延长**它自身时值的一半**。这首舞曲有 **<<dotted>> 个附点四分音符、<<plain>> 个普通四分音符和 <<short>> 个八分音符**。它共有多少小节？
      answer: <<bars>>
      unit: {en: bars, zh: 小节}
      steps:
        - ask:
            en: How many eighth notes long is a dotted quarter note?
            zh: 一个附点四分音符等于几个八分音符？
          answer: 3
          hint:
            en: Start with a plain quarter note, and add half of that again.
            zh: 先看普通四分音符有多长，再加上它的一半。
          text:
            en: Counted in eighth notes, a dotted quarter note lasts \(2 + 1 = 3\).
            zh: 一个附点四分音符等于 \(2 + 1 = 3\) 个八分音符。
        - ask:
            en: How many eighth notes long is the whole jig?
            zh: 整首舞曲相当于多少个八分音符？
          answer: <<total>>
          hint:
            en: Measure each kind of note in eighth notes, then add them all.
            zh: 把每种音符都折算成八分音符，再全部加起来。
          text:
            en: Counted in eighth notes, the jig lasts \(<<dotted>> \times 3 + <<plain>> \times 2 + <<short>> = <<total>>\).
            zh: 全曲相当于 \(<<dotted>> \times 3 + <<plain>> \times 2 + <<short>> = <<total>>\) 个八分音符。
        - ask:
            en: So how many bars does it fill?
            zh: 那么它共有多少小节？
          hint:
            en: Divide by the number of eighth notes in a bar.
            zh: 再除以每小节的八分音符个数。
          text:
            en: It fills \(<<total>> \div 6 = <<bars>>\) bars.
            zh: 它共有 \(<<total>> \div 6 = <<bars>>\) 小节。
      hints:
        - en: Choose a single unit to measure every note in. The shortest note is handy.
          zh: 用同一个单位来量所有音符，最短的那种最方便。
        - en: Find the length of a dotted quarter note, total the jig in eighth notes, then cut it into bars.
          zh: 先求附点四分音符的长度，再把全曲折算成八分音符，最后分成小节。
      explanations:
        - en: A bar holds a fixed amount of time, however many notes share it. A dot has no fixed length of its own, since it depends on the note before it.
          zh: 每小节的时长是固定的，和里面有几个音无关。附点本身没有固定长度，要看它跟在什么音符后面。
        - en: A dot is like "50% extra free" on a packet. A big packet gains more than a small packet, but neither doubles.
          zh: 附点就像包装上的“加量 50%”。大包加得多，小包加得少，但都没有翻倍。
      mistakes:
        - answer: <<(dotted + plain + short) / 6>>
          feedback:
            en: That puts 6 notes in every bar, whatever their lengths. A bar is an amount of time.
            zh: 这是不管长短，每小节都放 6 个音。小节规定的是时长，不是音的个数。
        - answer: <<(4 * dotted + 2 * plain + short) / 6>>
          feedback:
            en: That lets the dot double the note. It adds only half of the note's length.
            zh: 这是让附点把音符延长了一倍。附点只增加一半。
        - answer: <<total / 8>>
          feedback:
            en: That puts 8 eighth notes in a bar. The top number says how many, and the bottom number says what kind.
            zh: 这是每小节放了 8 个八分音符。拍号上面的数才是个数，下面的数表示音符的种类。
      evidence:
        en: A dot lengthens a note by half. A time signature's upper number counts how many of the note named by its lower number fill a bar.
        zh: 附点使音符延长一半。拍号下面的数表示以哪种音符为单位，上面的数表示每小节有几个这样的单位。

  - slug: tempo
    title:
      en: How long will the song last?
      zh: 这首歌要唱多久？
    summary:
      en: Turn beats per minute into seconds, and see what speeding up really saves.
      zh: 把每分钟的拍数换成秒，看看加速到底能省多少时间。
    basic:
      difficulty: 1
      variables:
        - bars = one of 8, 12, 16, 24, 32
        - each = 3..4
        - tempo = one of 40, 50, 80, 100, 120, 150
        - beats = bars * each
        - seconds = beats * 60 / tempo
        - require whole(seconds)
        - require whole(beats * tempo / 60)
      text:
        en: A piece of music has **<<bars>> bars**, with **<<each>> beats** in each bar. It is played at a tempo of **<<tempo>> beats per minute**. How many seconds does it last?
        zh: 一段乐曲有 **<<bars>> 小节**，每小节 **<<each>> 拍**，演奏速度是**每分钟 <<tempo>> 拍**。它要演奏多少秒？
      answer: <<seconds>>
      unit: {en: seconds, zh: 秒}
      steps:
        - ask:
            en: How many beats are there in the piece?
            zh: 这段乐曲一共有多少拍？
          answer: <<beats>>
          unit: {en: beats, zh: 拍}
          hint:
            en: Every bar holds the same number of beats.
            zh: 每小节的拍数都相同。
          text:
            en: There are \(<<bars>> \times <<each>> = <<beats>>\) beats.
            zh: 一共有 \(<<bars>> \times <<each>> = <<beats>>\) 拍。
        - ask:
            en: How many seconds does each beat last?
            zh: 每拍是多少秒？
          answer: <<60 / tempo>>
          unit: {en: seconds, zh: 秒}
          hint:
            en: Share the 60 seconds of a minute among its beats.
            zh: 把一分钟的 60 秒平均分给每一拍。
          text:
            en: Each beat lasts \(60 \div <<tempo>> = <<60 / tempo>>\) seconds.
            zh: 每拍是 \(60 \div <<tempo>> = <<60 / tempo>>\) 秒。
        - ask:
            en: So how many seconds does the piece last?
            zh: 那么这段乐曲要演奏多少秒？
          hint:
            en: Multiply the number of beats by the length of each.
            zh: 用拍数乘每拍的时长。
          text:
            en: It lasts \(<<beats>> \times <<60 / tempo>> = <<seconds>>\) seconds.
            zh: 它要演奏 \(<<beats>> \times <<60 / tempo>> = <<seconds>>\) 秒。
      hints:
        - en: Tempo counts beats, so turn the bars into beats first.
          zh: 速度是按拍计的，先把小节数换成拍数。
        - en: Find how long a single beat lasts, and multiply by the number of beats.
          zh: 求出一拍有多长，再乘总拍数。
      explanations:
        - en: Tempo says how many beats fit into a minute. The more that must fit, the shorter each beat is, and the sooner the music ends.
          zh: 速度表示一分钟里有多少拍。拍数越多，每拍就越短，曲子也就越早结束。
        - en: Think of beats as footsteps across a bridge. The bridge takes a fixed number of steps, and your pace decides how long each step takes.
          zh: 把拍子想成过桥的脚步。过桥要走的步数是固定的，每步花多久，则看你走得多快。
      mistakes:
        - answer: <<bars * 60 / tempo>>
          feedback:
            en: That gives each bar just a single beat.
            zh: 这是把每小节只算成了一拍。
        - answer: <<beats * tempo / 60>>
          feedback:
            en: That would make faster music last longer. Multiply by seconds per beat, rather than beats per second.
            zh: 照这样算，越快的曲子反而越长。应该乘每拍的秒数，而不是每秒的拍数。
      evidence:
        en: Duration is the number of beats divided by the tempo.
        zh: 演奏时长等于总拍数除以速度。
    advanced:
      difficulty: 3
      variables:
        - tempo = one of 80, 100, 120
        - rise = one of 20, 25, 50
        - minutes = 2..6
        - fast = tempo * (100 + rise) / 100
        - beats = tempo * minutes
        - after = beats * 60 / fast
        - saved = minutes * 60 - after
        - require whole(after)
        - require saved != tempo and saved != rise and saved != fast and saved != fast - tempo
        - require saved != 100 and saved != 60
        - require fast != minutes * 60 - minutes * 60 * rise / 100
        - require minutes * 60 * rise / 100 != minutes * 60 - minutes * 60 * rise / 100
      text:
        en: A track lasts **<<minutes>> minutes** at **<<tempo>> beats per minute**. A DJ raises the tempo by **<<rise>>%** and plays the whole track. How many **seconds shorter** is it now?
        zh: 一首曲子按**每分钟 <<tempo>> 拍**播放，长 **<<minutes>> 分钟**。DJ 把速度**提高 <<rise>>%**，再完整地播放一遍。这一遍**缩短了多少秒**？
      answer: <<saved>>
      unit: {en: seconds, zh: 秒}
      steps:
        - ask:
            en: How many beats are in the track?
            zh: 这首曲子一共有多少拍？
          answer: <<beats>>
          unit: {en: beats, zh: 拍}
          hint:
            en: Multiply the beats in each minute by the number of minutes.
            zh: 用每分钟的拍数乘分钟数。
          text:
            en: The track has \(<<tempo>> \times <<minutes>> = <<beats>>\) beats, at any speed.
            zh: 不管放得多快，曲子都是 \(<<tempo>> \times <<minutes>> = <<beats>>\) 拍。
        - ask:
            en: What is the new tempo, in beats per minute?
            zh: 新的速度是每分钟多少拍？
          answer: <<fast>>
          hint:
            en: Find <<rise>>% of the old tempo and add it on.
            zh: 算出原速度的 <<rise>>%，再加上去。
          text:
            en: The new tempo is \(<<tempo>> + <<fast - tempo>> = <<fast>>\) beats per minute.
            zh: 新的速度是每分钟 \(<<tempo>> + <<fast - tempo>> = <<fast>>\) 拍。
        - ask:
            en: How many seconds does the track last now?
            zh: 现在这首曲子长多少秒？
          answer: <<after>>
          unit: {en: seconds, zh: 秒}
          hint:
            en: Beats divided by tempo gives minutes. Multiply by 60 for seconds, and cancel before you work it out.
            zh: 总拍数除以速度得到分钟数，再乘 60 就是秒数。先约分会更好算。
          text:
            en: It now lasts \(<<beats>> \times 60 \div <<fast>> = <<after>>\) seconds.
            zh: 现在长 \(<<beats>> \times 60 \div <<fast>> = <<after>>\) 秒。
        - ask:
            en: So how many seconds shorter is it?
            zh: 那么缩短了多少秒？
          hint:
            en: Put the old length into seconds too, and compare.
            zh: 把原来的时长也换成秒，再比较。
          text:
            en: It is \(<<minutes * 60>> - <<after>> = <<saved>>\) seconds shorter, which is less than <<rise>>% of its length.
            zh: 缩短了 \(<<minutes * 60>> - <<after>> = <<saved>>\) 秒，不到原时长的 <<rise>>%。
      hints:
        - en: What stays the same when the track is played faster?
          zh: 曲子放快以后，什么没有变？
        - en: Count the beats, and find how long they take at the new tempo.
          zh: 先算总拍数，再看按新速度要放多久。
      explanations:
        - en: Multiplying the tempo by some factor divides the time by that factor. Dividing like this takes off a smaller percentage than the tempo gained.
          zh: 速度乘几，时间就除以几。这样一除，时间减少的百分比会小于速度提高的百分比。
        - en: Play a video 100% faster, at double speed. It takes half as long. If it took 100% less time, it would be over before it began.
          zh: 把视频加速 100%，也就是开倍速，用时变成一半。要是时间也减少 100%，那它还没开始就结束了。
      mistakes:
        - answer: <<minutes * 60 * rise / 100>>
          feedback:
            en: That cuts the time by the same percentage as the tempo rose. Try that idea on a rise of 100%.
            zh: 这是认为速度提高百分之几，时间就减少百分之几。用“提高 100%”试试这个想法。
        - answer: <<minutes * 60 - minutes * 60 * rise / 100>>
          feedback:
            en: That takes the percentage off the length and gives what is left. Find the new length from the new tempo, then the saving.
            zh: 这是从时长里减去同样的百分比后剩下的时间。应该用新速度求新时长，再算缩短了多少。
      evidence:
        en: For a fixed number of beats, duration is inversely proportional to tempo.
        zh: 总拍数不变时，时长与速度成反比。

  - slug: octaves
    title:
      en: The same note, only higher
      zh: 同一个音，高了八度
    summary:
      en: Hear why pitch climbs by multiplying, from octaves to a singer's leap.
      zh: 从八度到旋律的跳进，看看音高为什么按倍数上升。
    basic:
      difficulty: 1
      variables:
        - low = 30..120 step 5
        - octaves = 3..4
        - high = low * 2^octaves
      text:
        en: A note's frequency is how many times it vibrates each second, in hertz (Hz). Going up an **octave doubles** the frequency. A synthesiser plays a bass note at **<<low>> Hz**. What is the frequency of the note **<<octaves>> octaves higher**?
        zh: 频率是每秒振动的次数，单位是赫兹（Hz）。音每升高一个**八度**，频率就**翻一倍**。合成器弹出一个 **<<low>> Hz** 的低音，比它**高 <<octaves>> 个八度**的音，频率是多少？
      answer: <<high>>
      unit: Hz
      steps:
        - ask:
            en: What is the frequency after going up a single octave?
            zh: 升高一个八度后，频率是多少？
          answer: <<low * 2>>
          unit: Hz
          hint:
            en: Double the bass note's frequency.
            zh: 把低音的频率翻一倍。
          text:
            en: An octave up is \(<<low>> \times 2 = <<low * 2>>\) Hz.
            zh: 高一个八度是 \(<<low>> \times 2 = <<low * 2>>\) Hz。
        - ask:
            en: And after going up another octave from there?
            zh: 从这里再升高一个八度呢？
          answer: <<low * 4>>
          unit: Hz
          hint:
            en: Double the note that you have just reached.
            zh: 这次要翻倍的是刚得到的那个音。
          text:
            en: The next octave is \(<<low * 2>> \times 2 = <<low * 4>>\) Hz.
            zh: 再高一个八度是 \(<<low * 2>> \times 2 = <<low * 4>>\) Hz。
        - ask:
            en: So what is the frequency <<octaves>> octaves above the bass note?
            zh: 那么比低音高 <<octaves>> 个八度的音，频率是多少？
          hint:
            en: Keep going until you have doubled <<octaves>> times in all.
            zh: 继续翻倍，直到一共翻了 <<octaves>> 次。
          text:
            en: After <<octaves>> doublings, the frequency is \(<<low>> \times <<2^octaves>> = <<high>>\) Hz.
            zh: 翻倍 <<octaves>> 次后，频率是 \(<<low>> \times <<2^octaves>> = <<high>>\) Hz。
      hints:
        - en: Climb an octave at a time, writing down each frequency.
          zh: 一个八度一个八度地往上算，把每次的频率记下来。
        - en: Each octave doubles the note just before it, so the jumps in hertz keep growing.
          zh: 每个八度都是在前一个音的基础上翻倍，所以增加的赫兹数越来越大。
      explanations:
        - en: Our ears judge the gap between notes by the ratio of their frequencies. Every doubling sounds like the same step, however many hertz it adds.
          zh: 耳朵是按频率之比来感受音高差距的。不管增加了多少赫兹，每次翻倍听起来都是同样大的一步。
        - en: Fold a sheet of paper again and again. It has 2 layers, then 4, then 8. Each fold is like an octave, doubling whatever was already there.
          zh: 把一张纸反复对折，层数依次是 2、4、8。每折一次就像升高一个八度，都在已有的基础上翻倍。
      mistakes:
        - answer: <<low * (2 * octaves)>>
          feedback:
            en: That multiplies by 2 and then by the number of octaves. You need to double again for each octave.
            zh: 这是先乘 2，再乘八度的个数。其实每升一个八度都要再翻一倍。
        - answer: <<low * 2^(octaves + 1)>>
          feedback:
            en: That doubles once too often. The bass note is the start, so it isn't one of the steps.
            zh: 多翻了一次。低音是起点，不算一步。
      evidence:
        en: Notes an octave apart have frequencies in the ratio 2:1.
        zh: 相差一个八度的两个音，频率之比是 2:1。
    advanced:
      difficulty: 3
      variables:
        - first = 100..160 step 20
        - second = first * 3 / 2
        - start = 200..360 step 20
        - middle = start * 3 / 2
        - end = middle * 3 / 2
        - require middle != start + 2 * (second - first)
      text:
        en: Leaps between notes sound the same size when their frequencies have the same **ratio**. A singer leaps from **<<first>> Hz to <<second>> Hz**. A violinist starts at **<<start>> Hz** and makes an upward leap that sounds the same size, then **another** from the note just reached. At what frequency does the violinist end?
        zh: 两个音的频率之**比**相同，听起来跨度就一样大。歌手从 **<<first>> Hz 跳到 <<second>> Hz**。小提琴手从 **<<start>> Hz** 起，向上跳同样大的跨度，接着从新的音**再跳一次**。小提琴最后那个音的频率是多少？
      answer: <<end>>
      unit: Hz
      steps:
        - ask:
            en: By what number does the singer's leap multiply the frequency?
            zh: 歌手这一跳，频率变成了原来的几倍？
          answer: 1.5
          hint:
            en: Divide the higher frequency by the lower.
            zh: 用较高的频率除以较低的频率。
          text:
            en: The ratio is \(<<second>> \div <<first>> = 1.5\). Musicians call this leap a perfect fifth.
            zh: 频率之比是 \(<<second>> \div <<first>> = 1.5\)。这个跨度在音乐里叫纯五度。
        - ask:
            en: What frequency does the violinist reach with the first leap?
            zh: 小提琴第一次跳到了多少赫兹？
          answer: <<middle>>
          unit: Hz
          hint:
            en: Multiply the violinist's starting note by that ratio.
            zh: 用小提琴起始的频率乘这个倍数。
          text:
            en: The first leap reaches \(<<start>> \times 1.5 = <<middle>>\) Hz.
            zh: 第一次跳到 \(<<start>> \times 1.5 = <<middle>>\) Hz。
        - ask:
            en: So at what frequency does the violinist end?
            zh: 那么最后那个音的频率是多少？
          hint:
            en: Use the same ratio again, starting from the new note.
            zh: 从新的音出发，再乘同样的倍数。
          text:
            en: The second leap reaches \(<<middle>> \times 1.5 = <<end>>\) Hz.
            zh: 第二次跳到 \(<<middle>> \times 1.5 = <<end>>\) Hz。
      hints:
        - en: Describe the singer's leap by what it multiplies by, rather than what it adds.
          zh: 想想歌手这一跳是乘了多少，而不是加了多少。
        - en: Find the ratio, apply it to the violinist's note, then apply it to the result.
          zh: 求出倍数，用它乘小提琴的起始频率，再乘一次所得的结果。
      explanations:
        - en: A tune is a pattern of ratios. That is why it sounds like the same tune from a low voice or a high voice, although the gaps in hertz are quite different.
          zh: 旋律其实是一串频率之比。所以不管用低音还是高音唱，听起来都是同一首歌，尽管相差的赫兹数很不一样。
        - en: It works like compound interest. The same rate adds more to a bigger balance, and adds more again the following year.
          zh: 这就像复利：利率相同，本金越多，增加得越多，第二年还会增加得更多。
      mistakes:
        - answer: <<start + 2 * (second - first)>>
          feedback:
            en: That adds the singer's gap in hertz each time. Higher up, the same leap takes more hertz.
            zh: 这是每次都加上歌手跳过的赫兹数。音越高，同样的跨度需要的赫兹数越多。
        - answer: <<start * 2>>
          feedback:
            en: Your first leap is right, but the second adds the same number of hertz again. It must multiply the new note.
            zh: 第一跳是对的，第二跳却又加了同样多的赫兹。应该在新的音上再乘一次。
        - answer: <<start * 3>>
          feedback:
            en: That doubles the ratio. Leaping again means multiplying by the ratio again.
            zh: 这是把倍数乘了二。再跳一次，应该是再乘一次这个倍数。
      evidence:
        en: A musical interval is a frequency ratio. Stacking intervals multiplies their ratios.
        zh: 音程由频率之比决定。音程叠加时，频率之比相乘。

  - slug: transposing
    title:
      en: Move a tune to a new key
      zh: 给旋律换个调
    summary:
      en: Count the steps on a piano, and shift a melody without bending it out of shape.
      zh: 数一数琴键间的距离，把旋律整体移高而不走调。
    basic:
      difficulty: 1
      text:
        en: On a piano, moving to the very next key, black or white, is one **semitone**. Going up from the note D, the keys are **D, D♯, E, F, F♯, G**, where ♯ (sharp) marks a black key. How many semitones is it from **D up to G**?
        zh: 在钢琴上，不分黑键白键，紧挨着的两个键相差一个**半音**。从 D 音往上，琴键依次是 **D、D♯、E、F、F♯、G**，带 ♯（升号）的是黑键。从 **D 到 G** 相差几个半音？
      kind: choice
      options: [3, 4, 5, 6]
      answer: C
      steps:
        - ask:
            en: How many semitones is it from the note D up to E?
            zh: 从 D 音到 E 音相差几个半音？
          answer: 2
          hint:
            en: Count the moves, and remember the black key between them.
            zh: 数一数要走几步，别漏掉中间的黑键。
          text:
            en: You move to D♯ and then to E, which is 2 semitones.
            zh: 先到 D♯，再到 E，是 2 个半音。
        - ask:
            en: How many semitones is it from E up to F?
            zh: 从 E 音到 F 音相差几个半音？
          answer: 1
          hint:
            en: Look at the list. Is there a black key between them?
            zh: 看看琴键的顺序，它们之间有黑键吗？
          text:
            en: There is no black key between E and F, so they are just 1 semitone apart.
            zh: E 和 F 之间没有黑键，所以只差 1 个半音。
        - ask:
            en: So which option gives the whole distance up to G?
            zh: 那么一直到 G 的总距离是哪个选项？
          hint:
            en: Count the moves from F to G as well, and add all the parts.
            zh: 再数出从 F 到 G 的步数，把几段加起来。
          text:
            en: From F to G is 2 more, making \(2 + 1 + 2 = 5\) semitones.
            zh: 从 F 到 G 还有 2 个，一共是 \(2 + 1 + 2 = 5\) 个半音。
      hints:
        - en: Put your finger on the first key, and count each time that it moves.
          zh: 把手指放在第一个键上，每挪一次数一下。
        - en: Black keys count too, and the key that you start on isn't a move.
          zh: 黑键也要算，而起点的那个键不算一步。
      explanations:
        - en: Neighbouring keys are all the same musical distance apart, whatever their colour. The white keys only look evenly spaced, because some have a black key between them and some don't.
          zh: 不管什么颜色，相邻琴键的音高距离都相等。白键只是看起来均匀，其实有的中间夹着黑键，有的没有。
        - en: It is like a board game. You don't count the square that you stand on, and you can't skip the dark squares.
          zh: 这就像下飞行棋：脚下的那一格不算，深色的格子也不能跳过不数。
      mistakes:
        - answer: A
          feedback:
            en: That counts only the moves between white keys. The black keys are steps too.
            zh: 这只数了白键之间的步数。黑键也要算。
        - answer: D
          feedback:
            en: That counts the keys, including the starting key. Count the moves between them.
            zh: 这是连起点在内的琴键个数。要数的是键与键之间的步数。
      evidence:
        en: A semitone is the interval between adjacent piano keys. There is no black key between E and F.
        zh: 钢琴上相邻两键的音程是半音。E 和 F 之间没有黑键。
    advanced:
      difficulty: 3
      text:
        en: 'Piano keys rise a semitone at a time: **C, C♯, D, D♯, E, F, F♯, G, G♯**. The song "Frère Jacques" begins with the rising notes **C–D–E**. A singer wants the **same tune**, but starting on **E**. Which notes should you play?'
        zh: 钢琴上的键逐个升高半音：**C、C♯、D、D♯、E、F、F♯、G、G♯**。《两只老虎》开头是上行的 **C–D–E**。歌手想唱**同样的旋律**，但改从 **E** 音开始。你该弹哪几个音？
      kind: choice
      options: [E–F–G, E–F♯–G♯, E–F♯–G, E–F–F♯]
      answer: B
      steps:
        - ask:
            en: In the original tune, how many semitones is the first note below the second?
            zh: 在原来的旋律里，开头的音比紧接着的音低几个半音？
          answer: 2
          hint:
            en: Count the moves along the list, black keys included.
            zh: 沿着琴键的顺序数步数，黑键也算。
          text:
            en: The tune's first move is up 2 semitones.
            zh: 旋律的第一步升高 2 个半音。
        - ask:
            en: By how many semitones has the singer raised the starting note?
            zh: 歌手把起始音升高了几个半音？
          answer: 4
          hint:
            en: Count the moves from the old starting note up to E.
            zh: 从原来的起始音数到 E，看要走几步。
          text:
            en: The start has moved up 4 semitones, so every other note must move just as far.
            zh: 起始音升高了 4 个半音，其余每个音也得升高同样多。
        - ask:
            en: So which option is the same tune?
            zh: 那么哪个选项是同样的旋律？
          hint:
            en: Move the second and third notes up by that many keys too.
            zh: 把后面的音也都往上挪同样多个键。
          text:
            en: The answer is B. Moving each note up 4 semitones gives E–F♯–G♯, with the same gaps as before.
            zh: 答案是 B。每个音都升高 4 个半音，得到 E–F♯–G♯，音与音的距离和原来一样。
      hints:
        - en: You recognise a tune by the distances between its notes. Measure those in semitones.
          zh: 我们靠音与音之间的距离认出旋律。用半音来量一量这些距离。
        - en: Every note must rise by the same number of semitones, even if it lands on a black key.
          zh: 每个音都要升高同样多个半音，哪怕会落在黑键上。
      explanations:
        - en: Changing key slides the whole tune up while keeping every gap. White keys are unevenly spaced, so sliding along them alone changes the tune.
          zh: 移调就是把整段旋律平移，各音的距离保持不变。白键之间的距离并不均匀，只沿着白键挪，旋律就变了。
        - en: Imagine holding a stiff comb against the keys, with a tooth on each note. Slide the comb along, and play wherever the teeth land.
          zh: 想象拿一把硬梳子贴着琴键，每个音上对着一根齿。把梳子整体平移，齿落在哪里就弹哪里。
      mistakes:
        - answer: A
          feedback:
            en: That keeps to the white keys, but E and F have no black key between them. The first gap has shrunk.
            zh: 这是只沿着白键挪。可 E 和 F 之间没有黑键，第一步的距离变小了。
        - answer: C
          feedback:
            en: The first gap is right. Now compare the second gap with the original tune's.
            zh: 第一步的距离对了。再把第二步和原来的旋律比一比。
      evidence:
        en: Transposing moves every note by the same number of semitones, which preserves the intervals between them.
        zh: 移调时每个音移动相同的半音数，各音之间的音程不变。

  - slug: string-length
    title:
      en: Where does the finger go?
      zh: 手指该按在哪里？
    summary:
      en: Shorten a string to raise its note, and see why guitar frets crowd together.
      zh: 弦越短，音越高。看看吉他的品格为什么越往上越密。
    basic:
      difficulty: 2
      variables:
        - length = one of 60, 90
        - parts = 3..5
        - short = length * (parts - 1) / parts
        - require whole(short)
        - low = 120..360 step 20
        - high = low * parts / (parts - 1)
        - require whole(high / 5) and whole(low / parts)
      text:
        en: 'At the same tension, a string''s frequency is **inversely proportional** to its vibrating length: half the length gives double the frequency. A string **<<length>> cm** long sounds at **<<low>> Hz** (vibrations a second). You press it so that only **<<short>> cm** vibrates. What is its frequency now?'
        zh: 松紧不变时，弦的频率与振动部分的长度**成反比**：长度减半，频率加倍。一根 **<<length>> 厘米**长的弦，频率是 **<<low>> Hz**（每秒振动的次数）。按住它，只让 **<<short>> 厘米**振动，现在频率是多少？
      answer: <<high>>
      unit: Hz
      steps:
        - ask:
            en: What fraction of the string still vibrates?
            zh: 还在振动的部分占全长的几分之几？
          answer: <<fraction(short / length)>>
          hint:
            en: Put the new length over the old length, and simplify.
            zh: 用新长度除以原长度，再约分。
          text:
            en: The fraction still vibrating is \(<<short>> \div <<length>> = \frac{<<parts - 1>>}{<<parts>>}\).
            zh: 还在振动的部分占 \(<<short>> \div <<length>> = \frac{<<parts - 1>>}{<<parts>>}\)。
        - ask:
            en: By what fraction is the frequency multiplied?
            zh: 频率要乘几分之几？
          answer: <<fraction(length / short)>>
          hint:
            en: Inversely proportional means that you turn the length's fraction upside down.
            zh: 成反比，就是把长度的那个分数倒过来。
          text:
            en: The frequency is multiplied by \(\frac{<<parts>>}{<<parts - 1>>}\).
            zh: 频率要乘 \(\frac{<<parts>>}{<<parts - 1>>}\)。
        - ask:
            en: So what is the frequency now?
            zh: 那么现在的频率是多少？
          hint:
            en: Multiply the old frequency by that fraction.
            zh: 用原来的频率乘这个分数。
          text:
            en: The frequency is \(<<low>> \times \frac{<<parts>>}{<<parts - 1>>} = <<high>>\) Hz.
            zh: 频率是 \(<<low>> \times \frac{<<parts>>}{<<parts - 1>>} = <<high>>\) Hz。
      hints:
        - en: Should a shorter string give a higher or a lower frequency?
          zh: 弦变短了，频率应该变高还是变低？
        - en: Length times frequency stays the same, before and after you press.
          zh: 按弦前后，长度与频率的乘积不变。
      explanations:
        - en: A wave runs up and down the string at a fixed speed. On a shorter string each round trip takes less time, so more of them fit into a second.
          zh: 波在弦上来回传播的速度是固定的。弦越短，来回一趟越快，每秒振动的次数就越多。
        - en: Think of swimming lengths at a steady speed. In a shorter pool you turn more often, and in a pool half as long you turn twice as often.
          zh: 想象在泳池里匀速游来回。泳池越短，转身越频繁；长度减半，转身的次数就加倍。
      mistakes:
        - answer: <<low * short / length>>
          feedback:
            en: That lowers the frequency along with the length. A shorter string vibrates faster.
            zh: 这是让频率跟着长度一起变小了。弦越短，振动越快。
        - answer: <<low + low / parts>>
          feedback:
            en: That adds the same share to the frequency as the string lost. Turn the remaining fraction upside down instead.
            zh: 这是弦短了几分之几，就给频率加几分之几。应该把剩下部分所占的分数倒过来乘。
      evidence:
        en: For a string of fixed tension and mass per length, the fundamental frequency times the vibrating length is constant.
        zh: 张力和线密度不变时，弦的基频与振动长度的乘积是常数。
    advanced:
      difficulty: 4
      variables:
        - length = 60..66
        - octaves = 3
        - first = 32..56 step 4
        - start = length - first
        - last = first / 2^octaves
        - slide = first - last
        - require whole(last * 2)
        - require slide != start
        - require first != length - last
        - require first * octaves / 2 != length - last
      text:
        en: Halving a string's vibrating length raises its note by an **octave**. A string is **<<length>> cm** long. You hold a slide on it **<<start>> cm** from the top end, so that the rest vibrates. How many **more centimetres** must you move the slide down the string to raise that note by **<<octaves>> octaves**?
        zh: 弦的振动长度减半，音就升高一个**八度**。一根弦长 **<<length>> 厘米**，你把滑棒按在距顶端 **<<start>> 厘米**处，让其余部分振动。要让这个音再升高 **<<octaves>> 个八度**，滑棒还要沿弦**往下移多少厘米**？
      answer: <<slide>>
      unit: {en: cm, zh: 厘米}
      steps:
        - ask:
            en: How many centimetres of string are vibrating at the start?
            zh: 一开始，振动的部分有多少厘米？
          answer: <<first>>
          unit: {en: cm, zh: 厘米}
          hint:
            en: The part above the slide is silent.
            zh: 滑棒以上的那一段不发声。
          text:
            en: At the start, \(<<length>> - <<start>> = <<first>>\) cm vibrates.
            zh: 一开始振动的部分是 \(<<length>> - <<start>> = <<first>>\) 厘米。
        - ask:
            en: How many centimetres must be vibrating for the higher note?
            zh: 要发出那个高音，振动的部分应该是多少厘米？
          answer: <<last>>
          unit: {en: cm, zh: 厘米}
          hint:
            en: For each octave, halve whatever length is left.
            zh: 每升高一个八度，就把剩下的长度减半。
          text:
            en: Halving <<octaves>> times leaves \(<<first>> \div <<2^octaves>> = <<last>>\) cm.
            zh: 减半 <<octaves>> 次后，剩 \(<<first>> \div <<2^octaves>> = <<last>>\) 厘米。
        - ask:
            en: So how much further must the slide move?
            zh: 那么滑棒还要移多少厘米？
          hint:
            en: It moves by as much as the vibrating part shrinks.
            zh: 振动的部分缩短多少，滑棒就移多少。
          text:
            en: It moves \(<<first>> - <<last>> = <<slide>>\) cm. Each octave takes half the distance of the one before, which is why frets crowd together.
            zh: 要移 \(<<first>> - <<last>> = <<slide>>\) 厘米。每个八度所需的距离都是前一个的一半，所以品格越往上越密。
      hints:
        - en: Keep track of the part that vibrates, and think about the slide's position last.
          zh: 先只盯着振动的那一段，最后再考虑滑棒的位置。
        - en: Find the vibrating length now, halve it for each octave, and see how much was lost.
          zh: 求出现在的振动长度，每个八度减半一次，再看一共短了多少。
      explanations:
        - en: Equal musical steps take equal shares of the string that is left. As less is left, each step needs a smaller move.
          zh: 同样大的音程，用掉的是剩余弦长中同样的比例。剩下的越短，每一步要移的距离就越小。
        - en: Walk halfway to a wall, then halfway again. Both moves halve the gap, but the second is shorter, and you still haven't reached the wall.
          zh: 朝一面墙走一半的距离，再走剩下的一半。每次都让距离减半，但第二次走得更少，而且你还没碰到墙。
      mistakes:
        - answer: <<first * octaves / 2>>
          feedback:
            en: That moves the same distance for every octave, which would use up the string. Each octave halves only what is left.
            zh: 这是每个八度都移同样远，那样弦就用完了。每个八度只把剩下的部分减半。
        - answer: <<length - last>>
          feedback:
            en: That is the distance from the top end. The slide was already part of the way down.
            zh: 这是到顶端的距离。滑棒一开始就已经移下来一段了。
        - answer: <<first / 2>>
          feedback:
            en: That raises the note by only a single octave.
            zh: 这样只升高了一个八度。
      evidence:
        en: Frequency is inversely proportional to vibrating length, so each octave halves the length that remains.
        zh: 频率与振动长度成反比，所以每升高一个八度，剩余的弦长就减半。

  - slug: cross-rhythms
    title:
      en: When do the drummers meet?
      zh: 鼓点什么时候重合？
    summary:
      en: Layer different rhythms, and predict when they land together.
      zh: 把不同的节奏叠在一起，预测它们何时同时敲响。
    basic:
      difficulty: 2
      variables:
        - common = 2..4
        - a = 2..5
        - b = 3..7
        - require a < b and gcd(a, b) == 1
        - short = common * a
        - long = common * b
        - require long <= 20
        - meet = lcm(short, long)
        - require common != b
      text:
        en: A drum loop repeats every **<<short>> beats**, and a bass loop every **<<long>> beats**. They start together. After how many beats do they **first** start together again?
        zh: 一段鼓点每 **<<short>> 拍**循环一次，一段贝斯每 **<<long>> 拍**循环一次。它们同时开始，过多少拍后会**第一次**再同时从头开始？
      answer: <<meet>>
      unit: {en: beats, zh: 拍}
      steps:
        - ask:
            en: What is the biggest number of beats that divides exactly into both loops?
            zh: 能同时整除两个循环长度的最大拍数是多少？
          answer: <<common>>
          hint:
            en: Try the factors of the shorter loop, and see which also go into the longer.
            zh: 列出较短循环的因数，看哪些也能整除较长的循环。
          text:
            en: Both loops are made of blocks of <<common>> beats.
            zh: 两个循环都可以分成每 <<common>> 拍一组。
        - ask:
            en: Each bass loop holds a whole number of those blocks. How many?
            zh: 一遍贝斯循环里有几组？
          answer: <<b>>
          hint:
            en: Divide the bass loop's length by the size of a block.
            zh: 用贝斯循环的拍数除以每组的拍数。
          text:
            en: The bass loop has \(<<long>> \div <<common>> = <<b>>\) blocks and the drum loop has <<a>>. Those counts share no factor, so the drum loop must play <<b>> times before they line up.
            zh: 贝斯循环有 \(<<long>> \div <<common>> = <<b>>\) 组，鼓点循环有 <<a>> 组。这两个数互质，所以鼓点要循环 <<b>> 遍才能对齐。
        - ask:
            en: So after how many beats do they first start together again?
            zh: 那么过多少拍后，它们第一次再同时开始？
          hint:
            en: Multiply the drum loop's length by the number of times that it must play.
            zh: 用鼓点循环的拍数乘它要循环的遍数。
          text:
            en: They meet after \(<<short>> \times <<b>> = <<meet>>\) beats, the lowest common multiple.
            zh: 过 \(<<short>> \times <<b>> = <<meet>>\) 拍后重合，这就是最小公倍数。
      hints:
        - en: List the beats on which each loop starts again.
          zh: 分别列出两个循环在第几拍后重新开始。
        - en: Go through the multiples of <<long>>, and stop at the first that <<short>> divides exactly.
          zh: 依次看 <<long>> 的倍数，找到第一个能被 <<short>> 整除的。
      explanations:
        - en: A loop restarts only at multiples of its length. Both restart together at a number that is in both lists, and you want the smallest.
          zh: 每个循环只在自身长度的整数倍处重新开始。两者同时开始的拍数，必须是它们共同的倍数，而你要找最小的那个。
        - en: Lay short bricks in a row, with a row of longer bricks on top. The joins miss each other until both rows reach exactly the same length.
          zh: 用短砖铺一排，再用长砖在上面铺一排。砖缝总是错开，直到两排恰好一样长时才对齐。
      mistakes:
        - answer: <<short * long>>
          feedback:
            en: They do start together then, but they have already met earlier.
            zh: 那时它们确实同时开始，但在那之前就已经重合过了。
        - answer: <<short + long>>
          feedback:
            en: That plays the loops after each other. They run at the same time.
            zh: 这是把两个循环一前一后接起来了。它们是同时播放的。
      evidence:
        en: Cycles that start together next coincide at the lowest common multiple of their lengths.
        zh: 同时开始的周期，下一次重合发生在周期长度的最小公倍数处。
    advanced:
      difficulty: 4
      variables:
        - a = one of 4, 6, 8, 9
        - b = one of 6, 8, 10, 12
        - shared = gcd(a, b)
        - require a < b and 1 < shared < a
        - bars = 3..8
        - each = a + b - shared
        - heard = each * bars
      text:
        en: In every bar of music, Mia claps **<<a>> times** and Leo claps **<<b>> times**. Each spaces their claps evenly through the bar, and both clap at its start. Claps at the same instant make **a single sound**. How many separate sounds do you hear in **<<bars>> bars**?
        zh: 每个小节里，小米拍手 **<<a>> 次**，小乐拍手 **<<b>> 次**。两人各自把拍手均匀地排满整个小节，并且都在小节开头拍第一下。同时拍的手只算**一声**。**<<bars>> 个小节**里，你一共能听到多少声？
      answer: <<heard>>
      steps:
        - ask:
            en: Cut a bar into equal ticks, so that every clap lands on a tick. What is the smallest number of ticks that works?
            zh: 把一小节等分成若干格，让每次拍手都正好落在某一格的开头。最少要分几格？
          answer: <<lcm(a, b)>>
          hint:
            en: You need the smallest number that both <<a>> and <<b>> divide exactly.
            zh: 要找能同时被 <<a>> 和 <<b>> 整除的最小的数。
          text:
            en: Use <<lcm(a, b)>> ticks. Mia claps every <<b / shared>> ticks, and Leo every <<a / shared>>.
            zh: 分成 <<lcm(a, b)>> 格。小米每 <<b / shared>> 格拍一下，小乐每 <<a / shared>> 格拍一下。
        - ask:
            en: How many times in a bar do they clap together, counting the start?
            zh: 算上开头，每小节里两人同时拍手几次？
          answer: <<shared>>
          hint:
            en: Number the ticks from 0, and list each person's. The tick that starts the next bar doesn't count.
            zh: 从 0 开始给格子编号，分别列出两人拍手的格。下一小节的开头不算在内。
          text:
            en: They meet every <<lcm(a, b) / shared>> ticks, which is <<shared>> times a bar.
            zh: 两人每 <<lcm(a, b) / shared>> 格重合一次，每小节重合 <<shared>> 次。
        - ask:
            en: How many separate sounds are there in a bar?
            zh: 每小节能听到多少声？
          answer: <<each>>
          hint:
            en: Add their claps, then remove those that you counted double.
            zh: 把两人拍手的次数相加，再减去重复算的。
          text:
            en: Each bar has \(<<a>> + <<b>> - <<shared>> = <<each>>\) sounds.
            zh: 每小节有 \(<<a>> + <<b>> - <<shared>> = <<each>>\) 声。
        - ask:
            en: So how many sounds do you hear in all?
            zh: 那么一共能听到多少声？
          hint:
            en: Every bar is the same.
            zh: 每个小节都一样。
          text:
            en: You hear \(<<each>> \times <<bars>> = <<heard>>\) sounds.
            zh: 一共能听到 \(<<each>> \times <<bars>> = <<heard>>\) 声。
      hints:
        - en: Is the start of the bar the only moment when they clap together?
          zh: 两人只在小节开头才同时拍手吗？
        - en: Draw a single bar as a line, and mark both people's claps. Count the different marks.
          zh: 把一个小节画成一条线段，标出两人拍手的位置，数数有几个不同的点。
      explanations:
        - en: When both numbers of claps share a factor, the whole pattern repeats within the bar. Each repeat begins with a shared clap.
          zh: 两人拍手的次数有公因数时，整个节奏型会在一小节内重复出现，而每次重复都从一次同时拍手开始。
        - en: Mark a ribbon for cutting into quarters, and again for cutting into sixths. Both sets include the middle, so there are fewer marks than you might expect.
          zh: 在一条丝带上标出四等分点，再标出六等分点。两组都包含正中间那个点，所以记号比你以为的少。
      mistakes:
        - answer: <<(a + b - 1) * bars>>
          feedback:
            en: That merges only the claps at the start of each bar. They also meet inside the bar.
            zh: 这只合并了每小节开头的那一下。小节中间他们也会同时拍手。
        - answer: <<(a + b) * bars>>
          feedback:
            en: That counts every clap, but claps at the same instant make a single sound.
            zh: 这是拍手的总次数，可同时拍的只算一声。
        - answer: <<(a + b - 2 * shared) * bars>>
          feedback:
            en: That drops the shared claps altogether. You still hear each of them once.
            zh: 这是把同时拍的全去掉了。它们仍然各算一声。
      evidence:
        en: Evenly spaced pulses that start together coincide as many times per bar as the greatest common divisor of their counts.
        zh: 同时开始的两组均匀节奏，每小节重合的次数等于两者次数的最大公因数。
