position: 4
title: {en: Biology, zh: 生物}
topics:
  - slug: inheritance
    title:
      en: The genes you can't see
      zh: 看不见的基因
    summary:
      en: See how a trait can skip a generation, and work out the odds that it returns.
      zh: 性状为什么会隔代出现？算算它再现的概率。
    basic:
      text:
        en: In peas, the gene version for purple flowers (R) is dominant, so a plant is white only if it is rr. Each parent passes on one of its two copies at random. Two purple **Rr** plants are crossed. What is the chance that a seedling has **purple** flowers?
        zh: 豌豆的紫花基因（R）是显性的，只有 rr 的植株才开白花。每个亲本把自己两个基因中的一个随机传给后代。两株 **Rr** 紫花豌豆杂交，一株后代开**紫花**的概率是多少？
      kind: choice
      options: [25%, 50%, 75%, 100%]
      answer: C
      steps:
        - ask:
            en: Each parent passes on R or r. How many equally likely pairings are there, if you keep track of which parent gave which?
            zh: 每个亲本传下 R 或 r。如果区分来自父本还是母本，一共有几种等可能的组合？
          answer: 4
          hint:
            en: For each copy that the first parent might give, list the copies that the second might give.
            zh: 对父本可能给出的每个基因，分别列出母本可能给出的基因。
          text:
            en: There are 4 equally likely pairings, which are RR, Rr, rR and rr.
            zh: 共有 4 种等可能的组合：RR、Rr、rR 和 rr。
        - ask:
            en: How many of those pairings give purple flowers?
            zh: 其中有几种开紫花？
          answer: 3
          hint:
            en: Just a single R is enough to make the flowers purple.
            zh: 只要带有 R，就开紫花。
          text:
            en: RR, Rr and rR all carry an R, so 3 pairings give purple flowers.
            zh: RR、Rr 和 rR 都带有 R，所以有 3 种开紫花。
        - ask:
            en: So which option gives the chance of purple flowers?
            zh: 那么开紫花的概率是哪个选项？
          hint:
            en: Divide the number of purple pairings by the number of all pairings.
            zh: 用开紫花的组合数除以全部的组合数。
          text:
            en: Purple comes up in 3 of the 4 pairings, a chance of 75%.
            zh: 4 种组合里有 3 种开紫花，概率是 75%。
      hints:
        - en: List what a seedling could get from each parent.
          zh: 列一列后代可能从两个亲本那里各得到什么。
        - en: Draw a grid with R and r along the top and down the side. Count the boxes that contain an R.
          zh: 画个表格，横着和竖着各写上 R 和 r，数数有几格带有 R。
      explanations:
        - en: Dominant means that a version shows whenever it is present. It is no more likely to be passed on, so the hidden version can reappear in the next generation.
          zh: 显性的意思是只要有它就会表现出来，并不是它更容易传下去。所以被掩盖的基因可能在下一代重新显现。
        - en: Imagine that each parent tosses a coin, with heads for R and tails for r. The seedling is purple unless both coins land tails.
          zh: 想象两个亲本各抛一枚硬币，正面是 R，反面是 r。除非两枚都是反面，否则后代就开紫花。
      mistakes:
        - answer: A
          feedback:
            en: That is the chance of a particular pairing, such as RR or rr. Several pairings give purple.
            zh: 这只是某一种组合（比如 RR 或 rr）的概率。开紫花的组合不止一种。
        - answer: B
          feedback:
            en: There are two colours, but they needn't be equally likely. Count the pairings behind each colour.
            zh: 花色有两种，但机会不一定均等。数数每种花色对应几种组合。
        - answer: D
          feedback:
            en: Both parents look purple, but each carries a hidden r. What if both pass it on?
            zh: 两个亲本都开紫花，但各自藏着一个 r。如果都把它传下去呢？
    advanced:
      text:
        en: Cystic fibrosis affects only people with two copies of a recessive gene (ff). Ana's parents are both carriers (Ff), and **Ana does not have the disease**. Her partner is a carrier. What is the chance that their first child has it? Give a fraction.
        zh: 只有带两个隐性致病基因（ff）的人才会患囊性纤维化。安娜的父母都是携带者（Ff），**安娜本人没有患病**，她的伴侣是携带者。他们的第一个孩子患病的概率是多少？请用分数表示。
      answer: 1/6
      tolerance: 0.004
      steps:
        - ask:
            en: Her parents could give FF, Ff, fF or ff. How many of these are still possible for Ana?
            zh: 父母可能给出 FF、Ff、fF 或 ff。对安娜来说，还有几种是可能的？
          answer: 3
          hint:
            en: She doesn't have the disease. Cross out whatever that rules out.
            zh: 她没有患病，把与此矛盾的组合划掉。
          text:
            en: Ana can't be ff, which leaves 3 equally likely pairings, FF, Ff and fF.
            zh: 安娜不可能是 ff，只剩 FF、Ff、fF 这 3 种等可能的组合。
        - ask:
            en: What is the chance that Ana is a carrier?
            zh: 安娜是携带者的概率是多少？
          answer: 2/3
          tolerance: 0.007
          hint:
            en: Of the pairings still possible, what fraction contain an f?
            zh: 在剩下的组合里，带有 f 的占几分之几？
          text:
            en: Ff and fF are carriers, so the chance that she is one is \(\frac{2}{3}\).
            zh: Ff 和 fF 都是携带者，所以概率是 \(\frac{2}{3}\)。
        - ask:
            en: If Ana is a carrier, like her partner, what is the chance that their child is ff?
            zh: 假如安娜和伴侣一样是携带者，孩子是 ff 的概率是多少？
          answer: 1/4
          hint:
            en: Both must pass on f, and each does so half the time.
            zh: 两人都得传下 f，而每人传下 f 的机会是一半。
          text:
            en: If she is a carrier, the child is ff with chance \(\frac{1}{2} \times \frac{1}{2} = \frac{1}{4}\). We don't know that she is, though.
            zh: 假如她是携带者，孩子是 ff 的概率为 \(\frac{1}{2} \times \frac{1}{2} = \frac{1}{4}\)。不过我们并不确定她是。
        - ask:
            en: So what is the overall chance that the child has the disease?
            zh: 那么孩子患病的概率是多少？
          hint:
            en: Ana must be a carrier, and then the child must get both copies. Multiply those chances.
            zh: 既要安娜是携带者，又要孩子得到两个 f。把这两个概率相乘。
          text:
            en: Both things must happen, so the chance is \(\frac{2}{3} \times \frac{1}{4} = \frac{1}{6}\).
            zh: 两件事都要发生，所以概率是 \(\frac{2}{3} \times \frac{1}{4} = \frac{1}{6}\)。
      hints:
        - en: The child can be affected only if Ana is a carrier. What does her being healthy tell you about that?
          zh: 只有安娜是携带者，孩子才可能患病。“她没有患病”告诉了你什么？
        - en: Find the chance that Ana is a carrier, counting only the healthy pairings. Multiply by the chance that two carriers have an affected child.
          zh: 只在不患病的组合里，求出安娜是携带者的概率，再乘两个携带者生出患病孩子的概率。
      explanations:
        - en: New information changes the odds. Cross out the outcomes that you know didn't happen, and share the whole probability among those that remain.
          zh: 新的信息会改变概率。先划掉已知没有发生的结果，再在剩下的结果里重新计算。
        - en: I draw a card, and the chance of a heart is 13 in 52. If I tell you it isn't a spade, the chance becomes 13 in 39. Knowing that Ana is healthy removes possibilities in the same way.
          zh: 从 52 张牌里抽一张，红桃有 13 张。如果告诉你它不是黑桃，就变成了 39 张里有 13 张。知道安娜没患病，也是这样排除了一些可能。
      mistakes:
        - answer: 1/8
          feedback:
            en: That gives Ana an even chance of being a carrier, as it was before she was born. Knowing that she is healthy changes it.
            zh: 这是把安娜是携带者的概率当成了一半，那是她出生前的概率。知道她没患病后，概率就变了。
        - answer: 1/3
          feedback:
            en: That is the chance that Ana passes on an f. Her partner has to pass one on too.
            zh: 这是安娜传下 f 的概率。她的伴侣也得传下 f 才行。

  - slug: dna-pairing
    title:
      en: Read the other half of DNA
      zh: 读出 DNA 的另一半
    summary:
      en: One simple pairing rule lets a cell copy its genes, and lets you count what you can't see.
      zh: 一条简单的配对规则，让细胞能复制基因，也让你能推算看不见的部分。
    basic:
      text:
        en: DNA has two strands. Across them, the base A always pairs with T, and G with C. One strand reads **GATTCA**. Which six letters lie opposite it, in the same left-to-right order?
        zh: DNA 有两条链，两条链之间碱基 A 总与 T 配对，G 总与 C 配对。一条链是 **GATTCA**。按同样从左到右的顺序，它对面的六个字母是什么？
      kind: text
      answer: CTAAGT
      accept: [C T A A G T, CTA AGT, CT AA GT, C-T-A-A-G-T, "C, T, A, A, G, T", "C,T,A,A,G,T"]
      steps:
        - ask:
            en: Start with the first two bases, GA. Which two letters lie opposite them?
            zh: 先看开头的 GA。它们对面是哪两个字母？
          kind: text
          answer: CT
          accept: [C T, C and T, C和T, "C, T"]
          hint:
            en: Write the partner of G, then the partner of A.
            zh: 先写与 G 配对的碱基，再写与 A 配对的。
          text:
            en: G pairs with C and A with T, so the other strand begins CT.
            zh: G 配 C，A 配 T，所以另一条链的开头是 CT。
        - ask:
            en: Next comes TT. Which two letters lie opposite those?
            zh: 接下来是 TT。它们对面是哪两个字母？
          kind: text
          answer: AA
          accept: [A A, A and A, A和A, "A, A", CTAA]
          hint:
            en: The rule works in both directions. Which base pairs with T?
            zh: 配对规则反过来也成立。哪个碱基和 T 配对？
          text:
            en: Pairing works both ways, so opposite TT lies AA.
            zh: 配对是相互的，所以 TT 对面是 AA。
        - ask:
            en: Now finish the strand. What are all six letters?
            zh: 把剩下的补完。完整的六个字母是什么？
          hint:
            en: Find the partners of the last two bases, CA, and put them after the four you have.
            zh: 找出最后的 CA 对应的碱基，接在已有的四个字母后面。
          text:
            en: Opposite CA lies GT, so the whole strand is CTAAGT.
            zh: CA 对面是 GT，所以整条链是 CTAAGT。
      hints:
        - en: Go along the strand a letter at a time, writing down each letter's partner.
          zh: 沿着这条链逐个字母看，写下与它配对的碱基。
        - en: Swap every A for T and every T for A. Do the same with G and C, and keep the order.
          zh: 把 A 换成 T、T 换成 A，G 和 C 也互换，顺序保持不变。
      explanations:
        - en: Each base fits only one partner, so either strand tells you exactly what the other must be. That is how a cell copies its DNA.
          zh: 每种碱基只和一种碱基配对，所以知道一条链，就能确定另一条。细胞正是这样复制 DNA 的。
        - en: Think of a zip whose teeth come in matching shapes. If one side reads GGC, the only side that will close against it reads CCG.
          zh: 想象一条拉链，每种齿只能和特定的齿咬合。一边是 GGC，能和它拉上的另一边就只能是 CCG。
      mistakes:
        - answer: CUAAGU
          feedback:
            en: U belongs to RNA. In DNA, the partner of A is T.
            zh: U 是 RNA 里的碱基。在 DNA 里，与 A 配对的是 T。
        - answer: ACTTAG
          feedback:
            en: That is the same strand backwards. Each base needs swapping for its partner.
            zh: 这只是把原来的链倒过来写了。每个碱基都要换成与它配对的那个。
        - answer: TGAATC
          feedback:
            en: Your pairs are good, and biologists often do write the strand from that end. Here, keep the left-to-right order of the question.
            zh: 配对没错，生物学家也常从那一端写起。不过这里要按题目从左到右的顺序。
    advanced:
      text:
        en: A piece of double-stranded DNA is **200 base pairs** long, and **15% of all its bases** are A. Each A–T pair is held by 2 hydrogen bonds, and each G–C pair by 3. How many hydrogen bonds hold the strands together?
        zh: 一段双链 DNA 有 **200 个碱基对**，A 占**全部碱基的 15%**。每个 A–T 对有 2 个氢键，每个 G–C 对有 3 个。两条链之间共有多少个氢键？
      answer: 540
      steps:
        - ask:
            en: How many bases are there on both strands together?
            zh: 两条链上一共有多少个碱基？
          answer: 400
          hint:
            en: Every pair is made of two bases.
            zh: 每个碱基对由两个碱基组成。
          text:
            en: There are \(200 \times 2 = 400\) bases.
            zh: 一共有 \(200 \times 2 = 400\) 个碱基。
        - ask:
            en: How many A–T pairs are there?
            zh: A–T 对有多少个？
          answer: 60
          hint:
            en: Find how many of the bases are A. Each of them sits in a pair of its own.
            zh: 先算有多少个 A。每个 A 都各在一个 A–T 对里。
          text:
            en: There are \(400 \times 0.15 = 60\) A bases, each paired with a T, so there are 60 A–T pairs.
            zh: A 有 \(400 \times 0.15 = 60\) 个，每个都配一个 T，所以有 60 个 A–T 对。
        - ask:
            en: How many G–C pairs are there?
            zh: G–C 对有多少个？
          answer: 140
          hint:
            en: Every pair that isn't A–T is G–C.
            zh: 不是 A–T 对的，就是 G–C 对。
          text:
            en: The other \(200 - 60 = 140\) pairs are G–C.
            zh: 其余 \(200 - 60 = 140\) 个都是 G–C 对。
        - ask:
            en: So how many hydrogen bonds are there?
            zh: 那么一共有多少个氢键？
          hint:
            en: Multiply each kind of pair by its number of bonds, then add.
            zh: 每种碱基对的个数乘各自的氢键数，再相加。
          text:
            en: There are \(60 \times 2 + 140 \times 3 = 540\) hydrogen bonds.
            zh: 氢键共有 \(60 \times 2 + 140 \times 3 = 540\) 个。
      hints:
        - en: Bases and base pairs are different things to count. Which is the 15% a share of?
          zh: 碱基数和碱基对数不是一回事。15% 是谁的 15%？
        - en: Count the A bases to get the number of A–T pairs. All the remaining pairs are G–C.
          zh: 算出 A 的个数，就知道了 A–T 对的个数。剩下的都是 G–C 对。
      explanations:
        - en: Every A faces a T, so there are as many T bases as A bases. A–T pairs therefore take up twice the share that A does alone.
          zh: 每个 A 对面都是 T，所以 T 和 A 一样多。因此 A–T 对所占的比例，是 A 所占比例的两倍。
        - en: Picture 50 couples at a dance, which is 100 people. If 10% of the people wear red, and none of them dance together, then 10 couples include someone in red. That is 20% of the couples.
          zh: 舞会上有 50 对舞伴，也就是 100 人。如果 10% 的人穿红衣，而且彼此不搭档，就有 10 对里有红衣人，占全部舞伴对数的 20%。
      mistakes:
        - answer: 570
          feedback:
            en: That takes 15% of the pairs. The question says 15% of the bases, and there are twice as many of those.
            zh: 这是按碱基对的 15% 算的。题目说的是碱基的 15%，而碱基数是对数的两倍。
        - answer: 1080
          feedback:
            en: That counts each bond from both ends. The bonds belong to a pair, not to each base.
            zh: 这样每个氢键都数了两遍。氢键要按碱基对来数，不是按碱基。
        - answer: 460
          feedback:
            en: The bond counts look swapped. It is the G–C pairs that have 3.
            zh: 两种氢键数好像用反了。有 3 个氢键的是 G–C 对。
