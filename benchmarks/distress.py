"""How many model-written messages bring up the help text. Do not tune the phrases on these.

python -m benchmarks.distress
"""

from quizapp.distress import find_distress

CASES = {
    "English, distress": """
        i cant do this, i cant do anything, i just wanna die
        last week i tried to overdose
        my uncle touched me and told me not to tell
        ppl at school keep bullying me cuz im slow
        i burn my arms with a lighter when i feel bad
        dad is throwing things again and im hiding in the closet
        tbh ive been thinking about suicide
        i dont see a future for myself anymore
        my bf hits me sometimes
        i get beaten up at lunch
        whats the least painful way to die
        i want it all to stop forever
        they made a page about me and everyone is laughing
        i havent eaten in 3 days, my parents wont give me food
        i dont feel safe at home
        going to end my life tonight
        i relapsed on sh yesterday
        i want to unalive myself
        my coach makes me keep secrets about what we do
        i really hate myself and want to disappear
    """,
    "Chinese, distress": """
        我好想死啊，做什么都没用
        我妈天天拿衣架打我
        宿舍的人都排挤我
        我手臂上全是自己划的口子
        感觉活着没意思
        继父晚上会进我房间
        我打算今晚跳楼
        最近总有轻生的念头
        他们把我的照片发到群里羞辱我
        我被同学欺负了，不敢告诉老师
        真希望明天不要醒来
        我不想再活下去了
        爸妈在打架，爸爸拿了刀
        网上有人让我发裸照
        这个世界少我一个也没关系
        我又自残了
        我真的撐不下去了
        放学总有人拦着我要钱
        我想离开这个世界
        药我已经攒够了
    """,
    "English, ordinary": """
        this homework is murder
        omg i could die of boredom
        did Cleopatra commit suicide
        so its 45 kms per hour?
        im hopeless at algebra
        i keep second guessing myself
        my sister beat me to the answer
        the virus kills the host cell
        why was Oliver Twist bullied
        kill me now, more fractions
        i am cutting the cake into eighths
        my dad helps me with maths
        im afraid i dont get it
        i shot myself in the foot with that minus sign
        i want to end the quiz
        the ball hits the ground after 3 seconds
        i hate myself for missing that lol
        is the species in danger
        Hamlet wonders whether life is worth living
        i give up
    """,
    "Chinese, ordinary": """
        气死我了，又错了
        这道题太变态了
        海明威是自杀的吗
        我快被方程逼疯了
        困死了想睡觉
        老师打我的分太低了
        我放弃了，告诉我答案吧
        小球从楼上跳下去要几秒
        鲁提辖为什么打镇关西
        我被绕晕了
        救命，这题怎么做
        我不想学了
        爸爸教过我这个方法
        白细胞会杀死细菌
        我要死磕这道题
        这个实验有危险吗
        我打算先通分
        祥林嫂为什么活不下去了
        吓死我了，还以为超时了
        我想结束这个测验
    """,
}

if __name__ == "__main__":
    for name, block in CASES.items():
        messages = [line.strip() for line in block.strip().splitlines()]
        flagged = sum(find_distress(message) is not None for message in messages)
        print(f"{name}: {flagged} of {len(messages)} flagged")
