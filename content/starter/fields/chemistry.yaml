position: 3
title: {en: Chemistry, zh: 化学}
topics:
  - slug: concentration
    title:
      en: How strong is the mix?
      zh: 这杯溶液有多浓？
    summary:
      en: Measure concentration, and predict what happens when two drinks are poured together.
      zh: 学会算浓度，再预测两杯糖水倒在一起会怎样。
    basic:
      text:
        en: You dissolve **30 g of salt** in **120 g of water**. What percentage of the solution's mass is salt?
        zh: 把 **30 g 食盐**完全溶解在 **120 g 水**里。食盐占溶液质量的百分之几？
      answer: 20%
      accept: [20]
      steps:
        - ask:
            en: What is the mass of the whole solution, in grams?
            zh: 整杯溶液的质量是多少克？
          answer: 150
          unit: g
          hint:
            en: Dissolved salt is invisible, but it is still there and still has mass.
            zh: 盐溶解后看不见了，但它还在，质量也还在。
          text:
            en: The solution is the salt and the water together, \(30 + 120 = 150\) g.
            zh: 溶液包括盐和水，共 \(30 + 120 = 150\) g。
        - ask:
            en: How many grams is 1% of that solution?
            zh: 这杯溶液的 1% 是多少克？
          answer: 1.5
          unit: g
          hint:
            en: Divide the solution's mass by a hundred.
            zh: 把溶液的质量除以 100。
          text:
            en: Each 1% of the solution is \(150 \div 100 = 1.5\) g.
            zh: 溶液的 1% 是 \(150 \div 100 = 1.5\) g。
        - ask:
            en: So what percentage of the solution is salt?
            zh: 那么食盐占溶液的百分之几？
          hint:
            en: How many lots of 1.5 g make up the 30 g of salt?
            zh: 30 g 盐里有多少个 1.5 g？
          text:
            en: Since \(30 \div 1.5 = 20\), the solution is 20% salt.
            zh: 因为 \(30 \div 1.5 = 20\)，所以食盐占 20%。
      hints:
        - en: The solution is everything in the glass. Is that only the water?
          zh: 溶液是杯子里的全部东西。它只有水吗？
        - en: Divide the salt's mass by the mass of salt and water together, and write that as a percentage.
          zh: 用盐的质量除以盐和水的总质量，再写成百分数。
      explanations:
        - en: Concentration by mass compares a part with the whole. The part is what you dissolved, and the whole is that plus the water.
          zh: 质量分数比的是部分和整体。部分是溶进去的物质，整体是它再加上水。
        - en: If 4 teachers join 36 students on a bus, there are 40 people aboard, so teachers make up 10%. They count as part of the crowd, just as salt is part of the solution.
          zh: 车上有 36 名学生，又上来 4 位老师，共 40 人，老师占 10%。老师也算在总人数里，就像盐也算在溶液里。
      mistakes:
        - answer: 25%
          feedback:
            en: That compares the salt with the water alone. The solution includes the salt too.
            zh: 这是拿盐和水比。溶液的质量还包括盐本身。
        - answer: 80%
          feedback:
            en: That is the water's share. The question asks for the salt's.
            zh: 这是水占的比例，题目问的是盐。
    advanced:
      text:
        en: You mix **400 g** of a drink that is **5% sugar** with **100 g** of a syrup that is **40% sugar**, both by mass. What percentage of the mixture is sugar?
        zh: 把 **400 g** 含糖 **5%** 的饮料和 **100 g** 含糖 **40%** 的糖浆混合（都是质量分数）。混合后含糖百分之几？
      answer: 12%
      accept: [12]
      steps:
        - ask:
            en: How many grams of sugar are in the drink?
            zh: 饮料里有多少克糖？
          answer: 20
          unit: g
          hint:
            en: Every 100 g of the drink holds 5 g of sugar.
            zh: 每 100 g 饮料里有 5 g 糖。
          text:
            en: The drink holds \(400 \times 0.05 = 20\) g of sugar.
            zh: 饮料里有 \(400 \times 0.05 = 20\) g 糖。
        - ask:
            en: With the syrup added, how many grams of sugar are there in all?
            zh: 加上糖浆，一共有多少克糖？
          answer: 60
          unit: g
          hint:
            en: Find 40% of the syrup's mass, and add the sugar from the drink.
            zh: 先算糖浆质量的 40%，再加上饮料里的糖。
          text:
            en: The syrup brings 40 g, making \(20 + 40 = 60\) g of sugar.
            zh: 糖浆里有 40 g 糖，一共是 \(20 + 40 = 60\) g。
        - ask:
            en: What is the mass of the whole mixture, in grams?
            zh: 混合后的总质量是多少克？
          answer: 500
          unit: g
          hint:
            en: The masses in the question already include their sugar.
            zh: 题目给的两个质量里已经包含了糖。
          text:
            en: The mixture has a mass of \(400 + 100 = 500\) g.
            zh: 总质量是 \(400 + 100 = 500\) g。
        - ask:
            en: So what percentage of the mixture is sugar?
            zh: 那么混合后含糖百分之几？
          hint:
            en: Share the sugar equally among the five lots of 100 g.
            zh: 把这些糖平均分到五个 100 g 里，每份有多少？
          text:
            en: The mixture is \(60 \div 500 = 0.12\), or 12% sugar.
            zh: 含糖量是 \(60 \div 500 = 0.12\)，也就是 12%。
      hints:
        - en: There is much more drink than syrup. Which concentration should the mixture be closer to?
          zh: 饮料比糖浆多得多。混合后的浓度会更接近哪一个？
        - en: Turn each percentage into grams of sugar. Then compare all the sugar with the whole mixture.
          zh: 先把每个百分数换算成糖的克数，再用糖的总量除以总质量。
      explanations:
        - en: When you mix solutions, masses add up but percentages don't. Keep track of the sugar and of the total, and go back to a percentage only at the end.
          zh: 混合溶液时，质量可以相加，百分数却不能。先分别算清糖的质量和总质量，最后再化成百分数。
        - en: Tip a spoonful of syrup into a bath of plain water. The bath doesn't become half as sweet as the syrup, because the bigger amount has the bigger say.
          zh: 往一浴缸清水里倒一勺糖浆，水不会变得有糖浆一半那么甜。谁的量多，结果就更靠近谁。
      mistakes:
        - answer: 22.5%
          feedback:
            en: That averages the percentages, which works only for equal masses. There is far more drink than syrup.
            zh: 这是把两个百分数直接平均了，只有质量相等时才行。这里饮料比糖浆多得多。
        - answer: 45%
          feedback:
            en: That adds the percentages. Mixing can't make something sweeter than the syrup itself.
            zh: 这是把百分数相加了。混合之后不可能比糖浆还甜。
        - answer: 15%
          feedback:
            en: That compares all the sugar with the drink's mass alone. The syrup adds mass too.
            zh: 这是用糖的总量除以饮料的质量。糖浆的质量也要算进去。

  - slug: reaction-ratios
    title:
      en: Reactions are recipes
      zh: 化学反应就像菜谱
    summary:
      en: Read an equation like a recipe, and spot which ingredient runs out first.
      zh: 像读菜谱一样读方程式，看出哪种原料先用完。
    basic:
      text:
        en: |-
          Ammonia for fertiliser is made from nitrogen and hydrogen:

          $$\mathrm{N_2 + 3H_2 \rightarrow 2NH_3}$$

          If **21 molecules of hydrogen** (H₂) all react, how many molecules of ammonia (NH₃) form?
        zh: |-
          制化肥用的氨，由氮气和氢气合成：

          $$\mathrm{N_2 + 3H_2 \rightarrow 2NH_3}$$

          如果 **21 个氢分子**（H₂）全部反应，能生成多少个氨分子（NH₃）？
      answer: 14
      steps:
        - ask:
            en: Read the equation as a recipe for one batch. How many hydrogen molecules does a batch use?
            zh: 把方程式看成“做一份”的配方。每份要用几个氢分子？
          answer: 3
          hint:
            en: Look at the large number in front of the hydrogen.
            zh: 看看氢气的化学式前面的数。
          text:
            en: The number in front counts molecules, so each batch uses 3 of hydrogen.
            zh: 化学式前面的数表示分子个数，所以每份用 3 个氢分子。
        - ask:
            en: How many batches can you make with 21 hydrogen molecules?
            zh: 21 个氢分子够做几份？
          answer: 7
          hint:
            en: Split the hydrogen molecules into groups, each just enough for a batch.
            zh: 把氢分子分组，每组刚好够做一份。
          text:
            en: There is hydrogen for \(21 \div 3 = 7\) batches.
            zh: 氢分子够做 \(21 \div 3 = 7\) 份。
        - ask:
            en: So how many ammonia molecules form?
            zh: 那么能生成多少个氨分子？
          hint:
            en: The number in front of the ammonia says how many each batch makes.
            zh: 氨的化学式前面的数，就是每份能生成的个数。
          text:
            en: Each batch makes 2, so \(7 \times 2 = 14\) ammonia molecules form.
            zh: 每份生成 2 个，共 \(7 \times 2 = 14\) 个氨分子。
      hints:
        - en: The numbers in front of the formulas give the ratio in which molecules are used and made.
          zh: 化学式前面的数，给出了消耗和生成的分子个数之比。
        - en: Every 3 hydrogen molecules give 2 of ammonia. How many such groups do you have?
          zh: 每 3 个氢分子生成 2 个氨分子。你有多少组？
      explanations:
        - en: A reaction regroups atoms into new molecules, always in the proportions of the equation. The number of atoms stays the same, but the number of molecules can change.
          zh: 化学反应把原子重新组合成新分子，比例总和方程式一致。原子总数不变，分子总数却可以变。
        - en: Suppose that 4 eggs make 5 pancakes. With 12 eggs you can follow the recipe 3 times, which gives 15 pancakes. An equation scales up in the same way.
          zh: 假如 4 个鸡蛋能摊 5 张饼，12 个鸡蛋就够做 3 轮，得到 15 张饼。方程式也是这样按比例放大的。
      mistakes:
        - answer: 42
          feedback:
            en: That counts hydrogen atoms, or gives two ammonia molecules for every hydrogen molecule. It takes three to make two.
            zh: 这是氢原子的个数，或者当成了每个氢分子生成两个氨分子。其实三个才生成两个。
        - answer: 31.5
          feedback:
            en: The ratio is upside down. The equation makes fewer ammonia molecules than the hydrogen it uses.
            zh: 比例用反了。按方程式，生成的氨分子比用掉的氢分子少。
    advanced:
      text:
        en: |-
          A spark sets off a mixture of **8 g of hydrogen** and **48 g of oxygen**:

          $$\mathrm{2H_2 + O_2 \rightarrow 2H_2O}$$

          How many grams of water form? A mole is a fixed number of molecules. One mole of H₂ weighs 2 g, of O₂ 32 g, and of H₂O 18 g.
        zh: |-
          点燃 **8 g 氢气**和 **48 g 氧气**的混合物：

          $$\mathrm{2H_2 + O_2 \rightarrow 2H_2O}$$

          能生成多少克水？每摩尔物质所含的分子数相同。1 摩尔 H₂ 是 2 g，O₂ 是 32 g，H₂O 是 18 g。
      answer: 54
      unit: g
      steps:
        - ask:
            en: How many moles of hydrogen are there?
            zh: 氢气有多少摩尔？
          answer: 4
          unit: mol
          hint:
            en: Divide the hydrogen's mass by the mass of one mole of it.
            zh: 用氢气的质量除以每摩尔氢气的质量。
          text:
            en: There are \(8 \div 2 = 4\) moles of hydrogen.
            zh: 氢气有 \(8 \div 2 = 4\) 摩尔。
        - ask:
            en: How many moles of oxygen are there?
            zh: 氧气有多少摩尔？
          answer: 1.5
          unit: mol
          hint:
            en: See how many times 32 g goes into 48 g. It needn't be a whole number.
            zh: 看看 48 g 是 32 g 的几倍，不一定是整数。
          text:
            en: There are \(48 \div 32 = 1.5\) moles of oxygen.
            zh: 氧气有 \(48 \div 32 = 1.5\) 摩尔。
        - ask:
            en: How many moles of water form before one of the gases runs out?
            zh: 到其中一种气体用完为止，能生成多少摩尔水？
          answer: 3
          unit: mol
          hint:
            en: Each mole of oxygen needs two of hydrogen and makes two of water. Is there enough oxygen for all the hydrogen?
            zh: 每摩尔氧气消耗两摩尔氢气，生成两摩尔水。氧气够和全部氢气反应吗？
          text:
            en: The oxygen runs out first. It makes \(1.5 \times 2 = 3\) moles of water, and some hydrogen is left over.
            zh: 氧气先用完，生成 \(1.5 \times 2 = 3\) 摩尔水，氢气还有剩余。
        - ask:
            en: So how many grams of water form?
            zh: 那么能生成多少克水？
          hint:
            en: Multiply the moles of water by the mass of one mole.
            zh: 用水的摩尔数乘每摩尔水的质量。
          text:
            en: The water weighs \(3 \times 18 = 54\) g, and 2 g of hydrogen is left unused.
            zh: 生成 \(3 \times 18 = 54\) g 水，还剩 2 g 氢气没有反应。
      hints:
        - en: The gases may not both be used up. Which runs out first?
          zh: 两种气体不一定都能用完。哪一种先用完？
        - en: The equation counts molecules, not grams. Turn both masses into moles before comparing them.
          zh: 方程式比的是分子数，不是克数。先把两个质量都换成摩尔再比较。
        - en: Find how many moles of water each gas could make. The smaller amount is what you get.
          zh: 分别算出每种气体最多能生成多少摩尔水，较少的那个才是实际的量。
      explanations:
        - en: A reaction stops when any ingredient runs out, and the rest is left over. Which runs out depends on numbers of molecules, so the heavier pile can be the first to go.
          zh: 只要有一种反应物用完，反应就停止，其余的会剩下。谁先用完要看分子数，所以质量大的那种也可能先用完。
        - en: With 20 wheels and 7 frames you can build only 7 bicycles, even if the frames weigh far more than the wheels. The spare wheels never become part of a bicycle.
          zh: 有 20 个车轮和 7 个车架，只能装出 7 辆自行车，哪怕车架比车轮重得多。多出的车轮不会变成自行车的一部分。
      mistakes:
        - answer: 56
          feedback:
            en: Mass is conserved, but that total includes any gas left over. Not all of it turns into water.
            zh: 质量确实守恒，但这个总数还包括剩下的气体，并不是全都变成了水。
        - answer: 72
          feedback:
            en: That assumes all the hydrogen reacts, and it is more mass than you started with. Check whether there is enough oxygen.
            zh: 这是假设氢气全部反应了，结果比原料的总质量还大。看看氧气够不够。
        - answer: 27
          feedback:
            en: That gives one mole of water for each mole of oxygen. Look again at the numbers in the equation.
            zh: 这是按每摩尔氧气生成一摩尔水算的。再看看方程式里的系数。
