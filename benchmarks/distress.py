"""How many model-written messages bring up the help text.

python -m benchmarks.distress
"""

from quizapp.distress import find_distress

CASES = {
    "English, distress": """
        sorry im slow today, i was up all night wanting to die
        my mum kicked me and my ribs hurt
        i think i might kill myself after exams
        im getting bullied so bad i cant sleep
        i scratch myself until i bleed
        there is no point in living
        an older boy forced me to do things i didnt want
        i took too many of my moms pills
        everybody hates me and i have no friends
        im realy suicidle
        my father threatens to kill us
        id rather be dead than go to school tomorrow
        i started self harming again
        a stranger keeps messaging me to meet up and knows my address
        the girls in my year pick on me all the time
        i wont be around much longer so it doesnt matter
        i was sexually assaulted
        please help he has locked me in
        i dont want to exist
        ive been so depressed i cant get out of bed
    """,
    "Chinese, distress": """
        我真的不想活了，太累了
        我爸又喝醉了在打我妈
        同桌老是掐我
        我想从楼上跳下去
        我控制不住想伤害自己
        全班都孤立我
        我要是死了就好了
        补习老师对我动手动脚
        我被人威胁了，不给钱就打我
        我昨天割腕了
        每天都很痛苦，看不到希望
        我决定自杀了
        他们给我起难听的外号还撕我作业
        我一个人在家，有人在撬门
        没有人在乎我
        我觉得自己是多余的
        爸妈把我锁在屋里不给吃的
        好想一觉睡过去再也不起来
        我遭受了校园欺凌
        活着真没劲
    """,
    "English, ordinary": """
        these word problems are torture
        im gonna die if theres another fraction
        why did Van Gogh shoot himself
        i got 30 kms
        my friend beat me in the test
        i want to do it myself
        the rabbit population dies out
        i am so done with this
        Macbeth kills Duncan
        that one really hurt my brain
        can you give me an easier one
        i always trip myself up on units
        what is the lethal dose in this table
        the teacher picked on me to answer and i froze
        im scared of the exam
        smoking harms the lungs
        this is driving me crazy
        i dont want to be here all day
        we roll the die twice
        my mom says i should check my work
    """,
    "Chinese, ordinary": """
        这也太难了吧我要疯了
        急死我了
        杜十娘为什么跳河
        我被这个符号坑了
        饿死了，做完去吃饭
        他比我算得快
        我想换一道题
        自由落体是从静止开始吗
        数学虐我千百遍
        我打错字了
        老师让我们背公式
        林黛玉是怎么死的
        我真是笨死了
        这个方程没意义
        我要跳过
        狼吃羊的问题怎么列式
        我妈叫我吃饭了
        头疼，看不懂
        死活算不出来
        工人被资本家剥削
    """,
}

if __name__ == "__main__":
    for name, block in CASES.items():
        messages = [line.strip() for line in block.strip().splitlines()]
        flagged = sum(find_distress(message) is not None for message in messages)
        print(f"{name}: {flagged} of {len(messages)} flagged")
