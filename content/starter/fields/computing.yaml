position: 5
title: {en: Computing, zh: 计算机}
topics:
  - slug: binary
    title:
      en: Count like a computer
      zh: 像计算机一样数数
    summary:
      en: Read numbers made of ones and zeros, and see how much one more bit buys.
      zh: 读懂由 0 和 1 组成的数，看看多一位能多装多少。
    basic:
      text:
        en: Computers write numbers in binary. The rightmost place is worth 1, and each place to the left is worth **twice** the one before. What is the binary number **10110** as an ordinary number?
        zh: 计算机用二进制表示数：最右边一位代表 1，每往左一位，代表的值就**翻一倍**。二进制数 **10110** 写成十进制是多少？
      answer: 22
      steps:
        - ask:
            en: The number has five places. What is the leftmost place worth?
            zh: 这个数有五位。最左边一位代表多少？
          answer: 16
          hint:
            en: Start with 1 on the right, and double it each time you move a place to the left.
            zh: 从最右边的 1 开始，每往左一位就乘 2。
          text:
            en: From left to right, the places are worth 16, 8, 4, 2 and 1.
            zh: 从左到右，各位分别代表 16、8、4、2、1。
        - ask:
            en: Two other places also hold a 1. What are those two worth together?
            zh: 另外还有两位上是 1。这两位合起来代表多少？
          answer: 6
          hint:
            en: They are the second and third places from the right.
            zh: 它们是从右数的第二位和第三位。
          text:
            en: The other two 1s are worth \(4 + 2 = 6\).
            zh: 另外两个 1 合起来是 \(4 + 2 = 6\)。
        - ask:
            en: So what is the whole number?
            zh: 那么这个数是多少？
          hint:
            en: Add the leftmost place to what you just found. Places that hold a 0 add nothing.
            zh: 把最左边一位的值也加上。是 0 的位不用加。
          text:
            en: The number is \(16 + 4 + 2 = 22\).
            zh: 这个数是 \(16 + 4 + 2 = 22\)。
      hints:
        - en: Write each place's value above its digit, starting from the right.
          zh: 从右边开始，在每个数字上方写出这一位代表的值。
        - en: Add up the values of the places that hold a 1, and ignore the others.
          zh: 把是 1 的那些位代表的值加起来，其余的不管。
      explanations:
        - en: In everyday numbers, each place is worth ten times the one to its right. Binary works the same way with doubling, and a digit just says whether to count that place or not.
          zh: 十进制里，每一位是右边一位的十倍。二进制道理相同，只是变成了两倍；每个数字只表示这一位算还是不算。
        - en: Imagine coins worth 8, 4, 2 and 1, laid in a row. A 1 means take the coin and a 0 means leave it. So 1001 takes the 8 and the 1, making 9.
          zh: 想象一排面值 8、4、2、1 的硬币，1 表示拿，0 表示不拿。1001 就是拿走 8 和 1，合起来是 9。
      mistakes:
        - answer: 13
          feedback:
            en: That reads the places from the wrong end. The smallest place is on the right.
            zh: 方向读反了。最小的一位在最右边。
        - answer: 44
          feedback:
            en: That starts the places at 2. The rightmost place is worth 1.
            zh: 这是从 2 开始算位值了。最右边一位代表 1。
        - answer: 3
          feedback:
            en: That counts the 1s, but each is worth a different amount depending on its place.
            zh: 这是 1 的个数。可每个 1 位置不同，代表的值也不同。
    advanced:
      text:
        en: A game gives each player a different **5-bit** ID, a string of five 0s and 1s. Every possible ID is taken. The makers want room for **ten times as many** players. What is the smallest number of bits that the new IDs can have?
        zh: 一款游戏给每位玩家分配不同的 **5 位**二进制编号，现在所有编号都用完了。开发者想让能容纳的玩家数变成**原来的十倍**。新编号至少要有多少位？
      answer: 9
      unit: {en: bits, zh: 位}
      steps:
        - ask:
            en: How many different 5-bit IDs are there?
            zh: 5 位二进制编号一共有多少个？
          answer: 32
          hint:
            en: One bit gives 2 IDs, and each further bit doubles the count.
            zh: 1 位有 2 个编号，每多一位，个数就翻倍。
          text:
            en: Five bits give \(2^5 = 32\) IDs.
            zh: 5 位共有 \(2^5 = 32\) 个编号。
        - ask:
            en: How many IDs do the makers need?
            zh: 开发者需要多少个编号？
          answer: 320
          hint:
            en: They want ten times as many as there are now.
            zh: 他们要的是现在的十倍。
          text:
            en: They need \(32 \times 10 = 320\) IDs.
            zh: 需要 \(32 \times 10 = 320\) 个编号。
        - ask:
            en: Keep doubling from 32. What is the first total that is big enough?
            zh: 从 32 开始不断翻倍，第一个够用的数是多少？
          answer: 512
          hint:
            en: It goes 64, 128 and so on. Stop once you reach or pass the number needed.
            zh: 依次是 64、128……达到或超过需要的个数就停。
          text:
            en: Doubling gives 64, 128, 256 and 512, and only 512 is enough.
            zh: 依次翻倍得到 64、128、256、512，到 512 才够用。
        - ask:
            en: So how many bits do the new IDs need?
            zh: 那么新编号至少要有多少位？
          hint:
            en: Each doubling took an extra bit. Add those to the bits you started with.
            zh: 每翻一倍就多用一位，再加上原来的位数。
          text:
            en: Four doublings take 4 extra bits, so the IDs need \(5 + 4 = 9\) bits.
            zh: 翻了 4 次，就要多 4 位，所以至少要 \(5 + 4 = 9\) 位。
      hints:
        - en: What happens to the number of possible IDs when you add a single bit?
          zh: 只增加一位，可用的编号个数会怎样变？
        - en: Each extra bit doubles the number of IDs. How many doublings give at least ten times as many?
          zh: 每多一位，编号个数就翻倍。翻几次才能达到至少十倍？
      explanations:
        - en: An extra bit turns every old ID into two, one ending in 0 and one in 1. So adding bits multiplies the number of IDs, and a few go a long way.
          zh: 多加一位，每个旧编号都变成两个：末尾添 0 或添 1。所以位数只是增加，编号个数却在成倍增长。
        - en: A bike lock with 3 dials has 1,000 codes. For ten times as many you add one dial, not 27. Bits are like dials that have only two positions.
          zh: 3 个转轮的密码锁有 1000 种密码。想要十倍的密码，只要加一个转轮，不用加 27 个。二进制位就像只有两格的转轮。
      mistakes:
        - answer: 50
          feedback:
            en: That multiplies the bits by ten. The number of IDs grows far faster than the number of bits.
            zh: 这是把位数乘了十。编号个数比位数增长得快得多。
        - answer: 8
          feedback:
            en: That gives 256 IDs. Is that ten times as many as before?
            zh: 这样有 256 个编号。够原来的十倍吗？
        - answer: 4
          feedback:
            en: That many extra bits would do it. The question asks for the whole length of an ID.
            zh: 多加这么多位确实够了，不过题目问的是新编号的总位数。

  - slug: binary-search
    title:
      en: Find anything by halving
      zh: 每次排除一半
    summary:
      en: The guessing-game trick that lets computers search a million items in a blink.
      zh: 猜数字的小窍门，让计算机眨眼间查遍上百万条数据。
    basic:
      text:
        en: I am thinking of a whole number from **1 to 64**. You may ask yes-or-no questions, such as "Is it more than 40?" With the best strategy, how many questions do you need to be **sure** of knowing my number?
        zh: 我心里想了一个 **1 到 64** 之间的整数。你可以问只用“是”或“否”回答的问题，比如“它比 40 大吗？”用最好的策略，要问几次才能**保证**知道这个数？
      answer: 6
      steps:
        - ask:
            en: Suppose that your first question splits the numbers as evenly as possible. How many numbers are still possible afterwards?
            zh: 如果第一问把这些数尽量平均地分成两组，问完后还剩多少个可能的数？
          answer: 32
          hint:
            en: Whether I say yes or no, half of the numbers are ruled out.
            zh: 不管我答“是”还是“否”，都能排除一半。
          text:
            en: An even split leaves \(64 \div 2 = 32\) numbers, whatever I answer.
            zh: 平均分成两组，不管怎样回答，都只剩 \(64 \div 2 = 32\) 个。
        - ask:
            en: Keep splitting evenly. How many numbers are left after three questions in all?
            zh: 继续对半分。一共问完三次后，还剩多少个数？
          answer: 8
          hint:
            en: Halve what was left, then halve it again.
            zh: 把剩下的个数减半，再减半。
          text:
            en: The second question leaves 16 numbers, and the third leaves 8.
            zh: 问完第二次剩 16 个，问完第三次剩 8 个。
        - ask:
            en: So how many questions does it take in all to get down to a single number?
            zh: 那么一共要问几次，才只剩一个数？
          hint:
            en: Carry on halving from 8 down to 1, and remember the three questions already asked.
            zh: 从 8 继续减半直到 1，别忘了已经问过的三次。
          text:
            en: Three more questions leave 4, 2 and then 1, which makes 6 questions in all.
            zh: 再问三次，依次剩 4、2、1 个，所以一共要问 6 次。
      hints:
        - en: What question would rule out lots of numbers whichever way I answer?
          zh: 怎样问，才能不管我怎么回答都排除很多数？
        - en: Each question can halve the possibilities. Count the halvings from 64 down to 1.
          zh: 每问一次都能让可能的数减半。数数从 64 到 1 要减半几次。
      explanations:
        - en: To be sure, plan for the unlucky answer. An uneven split may leave you with the bigger part, so the best question cuts the possibilities in half.
          zh: 要保证猜中，就得按最不走运的情况打算。分得不均匀，可能剩下的是大的那组，所以最好的问法是对半分。
        - en: Think of a knockout tournament, where every round sends half the teams home. Sixteen teams become 8, 4, 2 and then 1, so four rounds find the winner.
          zh: 想想淘汰赛，每轮淘汰一半。16 支队伍依次剩 8、4、2、1 支，四轮就能决出冠军。
      mistakes:
        - answer: 63
          feedback:
            en: That checks the numbers one by one. A single question can rule out many at once.
            zh: 这是一个一个地问。其实一个问题就能同时排除很多数。
        - answer: 7
          feedback:
            en: Count the halvings, not the numbers in your list. Once a single number is left, you needn't ask again.
            zh: 要数的是减半的次数，而不是写下了几个数。只剩一个数时就不用再问了。
        - answer: 5
          feedback:
            en: After that many questions, two numbers are still possible.
            zh: 问完这么多次，还剩两个可能的数。
    advanced:
      text:
        en: A program searches a sorted list by halving it until one item is left. Every halving takes the same time. Searching **1,024** items takes **30 microseconds** (µs). The list then grows to **1,024 times** its size, about a million items. How long does a search take now?
        zh: 一个程序在排好序的列表里查找：不断把范围减半，直到只剩一项，每次减半用时相同。查找 **1024** 项要 **30 微秒**（µs）。现在列表变成原来的 **1024 倍**，约一百万项。查找一次要多久？
      kind: choice
      options: [33 µs, 60 µs, 300 µs, 30720 µs]
      answer: B
      steps:
        - ask:
            en: How many halvings take 1,024 items down to one?
            zh: 从 1024 项减到只剩一项，要减半几次？
          answer: 10
          hint:
            en: Count as you go, starting with 512, 256, 128.
            zh: 边减半边数：512、256、128……
          text:
            en: Since \(2^{10} = 1024\), the small list takes 10 halvings.
            zh: 因为 \(2^{10} = 1024\)，小列表要减半 10 次。
        - ask:
            en: How many microseconds does each halving take?
            zh: 每次减半用多少微秒？
          answer: 3
          unit: {en: microseconds, zh: 微秒}
          hint:
            en: Share the search time equally among the halvings.
            zh: 用查找的总时间除以减半的次数。
          text:
            en: Each halving takes \(30 \div 10 = 3\) µs.
            zh: 每次减半用 \(30 \div 10 = 3\) µs。
        - ask:
            en: How many halvings does the big list need in all?
            zh: 大列表一共要减半几次？
          answer: 20
          hint:
            en: First count the halvings that shrink it to the size of the small list. Then carry on from there.
            zh: 先想减半几次能缩到小列表的大小，再接着往下减。
          text:
            en: Ten halvings shrink it to the small list's size and ten more finish the job, making 20.
            zh: 先减半 10 次，缩到小列表的大小；再减半 10 次就找到了，共 20 次。
        - ask:
            en: So which option gives the new search time?
            zh: 那么现在的查找时间是哪个选项？
          hint:
            en: Multiply the number of halvings by the time that each takes.
            zh: 用减半的次数乘每次的用时。
          text:
            en: The search takes \(20 \times 3 = 60\) µs. About a thousand times the data takes only twice as long.
            zh: 查找要 \(20 \times 3 = 60\) µs。数据多了约一千倍，用时却只是原来的两倍。
      hints:
        - en: The time depends on the number of halvings, not directly on the number of items.
          zh: 用时取决于减半的次数，而不是直接取决于有多少项。
        - en: Doubling the list adds just one halving. How many doublings make it 1,024 times as big?
          zh: 列表每翻一倍，只多减半一次。翻几次才是 1024 倍？
      explanations:
        - en: The very first halving undoes a doubling of the list. So multiplying the list's size only adds steps, and the time grows very slowly.
          zh: 列表翻一倍，只要一次减半就抵消了。所以列表成倍地变大，步数只是一点点增加，用时增长得很慢。
        - en: In a knockout tournament, 8 teams need 3 rounds. With 8 times as many teams, 64, you need only 6 rounds rather than 24.
          zh: 淘汰赛里，8 支队伍要赛 3 轮。队伍变成 8 倍，也就是 64 支，也只要 6 轮，而不是 24 轮。
      mistakes:
        - answer: A
          feedback:
            en: That adds a single halving, which is enough only for a list twice as long.
            zh: 这只多算了一次减半，只够应付两倍长的列表。
        - answer: C
          feedback:
            en: That multiplies by the extra halvings. They are added to the ones that the search already needed.
            zh: 这是把多出的减半次数乘了上去。它们应该加在原有的次数上。
        - answer: D
          feedback:
            en: That would be true if the program looked at every item. Halving skips nearly all of them.
            zh: 如果程序逐项查看，才会这么久。减半查找跳过了绝大多数项。
