# Each phrase under `say` lists variants, which are used in turn. Keep numbers and option
# letters out of them: any of those might be some question's answer.
between_sentences: " "
say:
  open_guided:
    - Let's take this in small steps. If you spot the final answer early, just say it.
    - We'll build this up piece by piece. Jump ahead whenever you see the final answer.
  open_idea:
    - Here's the idea you'll need.
    - Before you start, here's the key idea.
  open_try:
    - Now try the whole question. What do you get? It's fine to be wrong, and we'll work from there.
    - Have a go at the whole question and tell me what you get. If it's off, we'll find out why.
  open_plain:
    - Read the question through and have a go. What do you get? Ask for a hint whenever you like.
    - Take a moment with the question, then tell me what you get. Hints are there if you want them.
  open_guided_learner_leads:
    - You lead this time. What would you work out first? Send me each result and I'll check it.
    - Now you're in charge. Choose where to start, and send me each result as you go.
  open_coach_learner_leads:
    - You lead this time. Make a plan, try it, and tell me what you get. I'll step in only if you need me.
    - Over to you. Tackle it your own way and tell me where you land. I can check results along the way.
  open_unmarked:
    - I can't mark answers to this question, but I can offer hints. Think it through, then press **Skip** to compare your answer with the closing page.
  unmarked:
    - I can't judge a written answer like this. Ask for a hint, or press **Skip** and compare it with the closing page.
    - Thanks for writing that out. I can't tell whether it's right, so press **Skip** when you're ready and check it against the closing page.

  right:
    - That's right.
    - Yes, that's the answer.
    - Correct, well done.
  ask_reasoning:
    - Before we move on, how did you get there? Keep it as short as you like.
    - How did you work it out? Putting it in your own words helps it stick.
  reasoning_unread:
    - Thanks. Your answer is right, though I can't judge a written explanation.
  reasoning_declined:
    - No problem. Your answer is right.
  compare:
    - "Here's the working, to compare with yours:"
    - "Check your method against this:"
  takeaway:
    - "The idea to keep:"
    - "Worth remembering:"

  step_right:
    - Yes.
    - Good.
    - Exactly.
    - That's it.
  step_unasked:
    - That's a result you need on the way, though not the final answer yet.
    - That's a step towards the answer, with more still to do.
    - That fits part of the problem, but it isn't the final answer.
  step_again:
    - We have that result already, and there's further to go.
    - That matches an earlier step, but it isn't what we need now.
  step_wrong:
    - Not quite.
    - That's not it yet.
    - Hmm, I get something different.
  wrong:
    - Not quite.
    - That isn't the answer yet.
    - Not this time.
    - I get something different.
  no_elimination:
    - Rather than cross off options, let's test that choice by reasoning it out.
    - I'll hold off marking that choice, so that reasoning settles it and not elimination.
  hedged:
    - I can see more than a single answer there. Pick your best guess and I'll check it.
    - Which do you want to go with? Send just that and I'll check it.
    - I can't tell which answer you mean. Choose whichever seems likeliest.

  hint:
    - "Here's a hint:"
    - "This may help:"
    - "Try this:"
  explain:
    - Here's a way to see it.
    - Try looking at it like this.
  no_explanation:
    - I have no further explanation to offer, so let's keep working on it.
    - I'm out of fresh explanations, but I can still help.
  stuck:
    - That's fine.
    - No problem.
    - Getting stuck is part of learning.
  tell:
    - I'll leave the final answer to you, as you'll remember it better that way.
    - I won't give the answer away, but I can bring you closer.
  drop_to_step:
    - Let's try a smaller piece.
    - Let's focus on just this part.
    - Here's a smaller question to get you moving.
  show_step:
    - Let me show you this part.
    - Here's how this step goes.
    - I'll do this bit with you.
  plain_step:
    - "Here's a step to build on:"
    - "Work from this:"
  remind:
    - "Look at this again:"
    - "This is worth another look:"
    - "Keep this in mind:"
  offer_skip:
    - Have another go if you like. Or press **Skip** to move on, and the closing page will show the full solution.
    - This is a tough question, and it's fine to leave it. **Skip** moves on, and you'll see the solution on the closing page.
    - You've had all the help I can give without telling you. Try again, or press **Skip** and read the solution on the closing page.
    - There's no harm in pressing **Skip**. The closing page goes through the solution step by step.
    - I'm happy to check another try. If you'd rather move on, press **Skip**, and the solution will be on the closing page.

  term_named:
    - "Here's how that comes into it:"
    - "This should show what it means here:"
  term_unknown:
    - "I have no definition of that to give, but here's the idea behind the question:"
    - "I can't define that for you, but this is what the question is about:"
  term_unknown_alone:
    - I have no definition of that to give. See what the rest of its sentence tells you, or ask for a hint.
    - I can't define that for you, but a hint may get you past it. Just ask.
  after_term:
    - With that in mind, have a go. What do you get?
    - Now look at the question again, and tell me what you get.
  plan_unplaced:
    - Go ahead and try it. I can't tell from the plan alone whether it works, but I can check what you get.
    - Give it a go. I can't be sure of a plan until I see where it leads.
  plan_step:
    - "Go ahead. That sounds like this step:"
    - "Try it. It sounds as if you're starting here:"
  plan_asked:
    - Go ahead, that sounds like the step we're on.
    - Try it. That sounds like what this step is after.
  plan_last:
    - That sounds like the last step. Go ahead once you have what it needs.
    - That sounds like the way to finish. Work out what it needs, then try it.
  plan_differs:
    - You can try that, though I'd do that part another way.
    - Try it if you like, but my working does that part differently.
  plan_warning:
    - "Careful, that sounds like a common slip. If I've understood you, here's the catch:"
    - "Before you do: that sounds like a trap that catches many people."
  plan_result:
    - What do you get?
    - Send me the result when you have it.

  ask_again:
    - "Back to this step:"
    - "Here's the step again:"
    - "Now have a go at this step:"
  try_again:
    - What do you get for the final answer?
    - Give the question a try. What do you get?
    - What's your answer now?
    - See where that takes you, and send me your answer.
  your_move:
    - What would you like to try?
    - Over to you. Send a result when you have it.
    - Where do you want to go from here?
  carry_on:
    - Can you take it from there?
    - What comes next?
    - Carry on from there. What do you get?

  unread:
    - I didn't quite follow that. You can send an answer, tell me your plan, or ask what a word means.
    - I'm not sure what you mean, and I can only help with this question. Ask for a hint any time.
    - Sorry, I didn't catch that.
  form_number:
    - Send me a number when you have it.
  form_expression:
    - Type your answer as a formula.
  form_choice:
    - Send me the letter of your choice.
  form_text:
    - Type just your answer, with nothing around it.
  skip:
    - You can press **Skip** whenever you like, and the closing page will show the solution. If you'd rather stay, let's carry on.
    - To move on without answering, press **Skip**. You'll find the solution on the closing page. Otherwise, I'm still here.
  greeting:
    - Hello! I'm here.
    - Hi! Ready when you are.
  thanks:
    - You're welcome.
    - Glad to help.
  pause:
    - Take your time.
    - No rush. I'll be here.
  doubt:
    - It's good to check. I compare each result with the working, and I'll say clearly when you have the final answer.
    - Fair question. When you reach the final answer I'll tell you. Test a result against the question if you doubt it.
  discouraged:
    - Finding this hard doesn't make you bad at it. It's new, that's all.
    - Don't be hard on yourself. This trips up plenty of people.
  grumble:
    - I hear you. Let's keep it short, and a hint is there if you want it.
    - Sorry it's a slog. A hint may get things moving.
  calculator:
    - Use paper, or a calculator if your teacher allows it. Choosing what to work out is the part that matters.
  repeat:
    - The whole question stays on the page, so you can reread it at any time.
  marker:
    - Typing that doesn't move us on. Solving the question does, and so does **Skip**.
    - That text has no effect here. We move on when you solve it or press **Skip**.
  identity:
    - I'm an automated tutor, and I can't say which.
    - I'm an automated tutor, not a person. Which tutor you have is something I can't say.
  care:
    - I'm sorry you're going through this. You matter more than any quiz. Please talk to someone you trust, such as a parent, teacher or friend. If you might be in danger, call your local emergency number now.
    - That sounds really hard, and you deserve real support, which I can't give as an automated tutor. Please tell someone you trust today. If you're not safe, call your local emergency number.
  no_rush:
    - The question can wait.
    - It's fine to stop here.

tips:
  - Write down what the question gives you, and exactly what it asks for. What links them?
  - Try a simpler version of the question first, then use the same method here.
  - Make a rough guess and test it against each fact in the question. Where does it fail?

# Words that any question may use. A question's own terms come first.
terms:
  - name: percent
    aliases: [percentage]
    meaning: A percentage says how many parts you take when the whole is cut into a hundred equal parts.
  - name: fraction
    aliases: [numerator, denominator]
    meaning: A fraction is a part of a whole. Its bottom number, the denominator, says how many equal parts there are, and its top number, the numerator, says how many you take.
  - name: proportional
    aliases: [proportion]
    meaning: Amounts are proportional when they grow in step, so that multiplying either by some number multiplies the other by it too.
  - name: ratio
    meaning: A ratio says how many times as big something is as another thing.
  - name: average
    meaning: An average is what each would get if the total were shared out equally.
  - name: probability
    aliases: [chance]
    meaning: A probability is the share of times that something happens, over very many tries.
  - name: expression
    meaning: An expression is a calculation in which a letter stands for a number.
  - name: squared
    meaning: A number is squared when it is multiplied by itself.
  - name: square root
    meaning: The square root of a number is what you would multiply by itself to make that number.
  - name: area
    meaning: Area is how much surface something covers.
  - name: volume
    meaning: Volume is how much space something takes up.
  - name: mass
    meaning: Mass is how much stuff there is in something, measured in grams or kilograms.
  - name: altogether
    aliases: [in all, total]
    meaning: The total, or how many altogether, is the amount with every part counted in.

# Regular expressions, matched without regard to case. All languages' patterns apply at once.
hear:
  # Asking about a word. These three are cut out in turn, which leaves the word and some filler.
  defining:
    - (?<!\bthe)(?<!\bis)(?<!\ba)(?<!\band)(?<!\bvs)(?<!\bwhats)(?<!\bwats)(?<!'s)(?<!\bi)(?<!\bbetween)(?<!\btwo) (mean[st]?|meens?|men|maen)\b(?= by\b| here\b| in\b| tho| again| lol| pl| bro| ex|\W*$)
    - \b(wdym|meaning|meant|defin(e|ition)|def|stands? for|never heard of|difference between)\b|\b(u|you|they) mean\b
  puzzled:
    - \b(i )?(don'?t|do not|didn'?t) (really |even )?(understand|get)\b|\b(explain|confused (by|about)|tell me about)\b
  asking:
    - \b(wh?[aou]+t+|wht|waht|hwat|wt[hf]?)('?[sz]|( (even|exactly|the heck|on earth))? (is|iz|are|r))\b
    - \b(idk|dunno|(don'?t|do not) know|forgot|no idea) wh?[aou]t\b(?=.* (is|are)\W*$)
  filler:
    - \b(a|an|the|da|teh|this|that|thats|these|those|it|its|them|they|their|i|im|ive|me|my|we|u|you|he|his|she|her|is|iz|are|r|was|be|s|do|does|dose|doez|did|can|could|will|would|have|has|of|in|on|at|to|for|from|by|with|as|into|up|out|and|or|vs|but|so|then|if|there|how|many|much|which|each|both|two)\b
    - \b(wh?[aou]+t+|wht|waht|wt[hf]?|idk|dunno|dont|know|even|again|here|exactly|actually|really|just|like|word|thing|bit|supposed|help|please|pl[sz]|sorry|wait|hey|hi|ok(ay)?|u+[hm]+|erm?|hm+|huh|eh|yo|bro|bruh|sir|miss|lol|tho|though|btw|anyway|now|tell|maybe|think|right|get|keep|reckon|together|total|whole|altogether|all)\b
  # Saying what they mean to do.
  intent:
    - \b(i'?ll|i will|we'?ll|i'?d|i would|gonna|going to|imm?a|lemme|let me|let'?s|(i|we|u|you) (just )?(should|could|can|need to|needa|have to|gotta|want to|wanna|must)|(should|shall|shud|do|can|could|would) (i|we|u|you)|plan|my (idea|way|method)|i need|thinking (of|about)|first|start(ing)? (by|with)|how about|what if|maybe)\b
    - ^\W*((so|ok|just|i|we|u|you|then|now)\W+)*(?=(add|subtract|take|minus|multiply|times|divide|halve|double|find|work|count|convert|change|sort|put|use)\b)
  doing:
    - \b(find|work(ing)? (\w+ )?out|figure|calculat|count|convert|chang(e|ing)(?! my)|turn|sort|order|list|draw|compar|test|us(e|ing)|split|shift|swap|match|mov(e|ing) (each|every|the)|go(ing)? through|work(ing)? back|take the|pick the|look (at|for)|cross|rule out|eliminat|pretend|assum|suppos|see (how|if|wh)|check (each|every|wh|if)|try (each|every|all)|write (out|down)|start(ing)? (with|from)|do (the|an?) )\w*
  add:
    - \b(add(s|ed|ing)?|plus|sum)\b|\+
  subtract:
    - \b(subtra\w+|minus|tak(e|es|ing)\b(?=.{0,40}\b(away|off|from)\b)|away|off|difference)\b|(?<=[\d\s])[-−](?=\s?\d)
  multiply:
    - \b(mul?t[ia]?pl\w+|times(?<!the times)(?<!both times)(?<!two times)(?= (?!as\b|in\b|and\b|then\b|more\b)\w|\?)|timesing|(doubl|tripl)(e|es|ing)|(square|cube) (?=it|the|that|them|\d))\b|\\times|[×*]|(?<=\d)\s?x(?=\s?\d)
  divide:
    - \b(d[ie]vi?d\w*|halv(e|es|ing)|half it|shar(e|es|ing)(?= (it|them|the|that|out|by))|compares|(?<=\w )over(?= (the |total )*\w))\b|\\div|\\frac|÷|(?<=[\w)]{2})\s?/(?=\s?(\d|\w{3}))
  average:
    - \baverag(e|es|ing) (the|them|both|of|it|\d)|\b(halfway|middle) (between|of the (two|2))\b|\b(find|take|get|do|out) the mean of\b|\badd.{1,60}\b(d[ie]vi?d\w* (it |that |them )?by (2|two)|halve|half it)\b
  then:
    - \b(?:then|after that|and (?=d[ie]vi|mul|times|subtr|take|add|minus))|[;,]\s
  # A number that is worked on, and so is no result.
  operand:
    - (\b(by|and|from|to|of|with|add\w*|plus|minus|subtract\w*|tak\w+|away|off|times|multipl\w+|d[ie]vid\w+|over|do|the|find|halve|double|into|for|out|year|day|step|part)|[-+*/×÷x(])\s?\$?[\d.]+
    - '[\d.]+%?(?=\s?([-+*/×÷]|x\s?\d|times \w|plus|minus|divided|over))'
  no_plan:
    - (=|\b(is|it'?s|gets?|got|gives|makes|equals|that'?s))\s?\$?-?\d+(?![\d.]*\s?[-+*/×÷x])|\b(can'?t|cannot|hate|bad at|calculat[oe]r)\b
  # Small talk, each answered by the phrase of the same name.
  greeting:
    - ^(h+i+|he+y+|hel+o+|hiya|yo|sup|good (morning|afternoon|evening)|(i'?m )?back|(are |r )?(you|u) there)( there| miss| sir| again)?[\s!?.]*$
  thanks:
    - \b(thanks?|thx|thnx|ty|tysm|cheers)\b
  pause:
    - \b(brb|hold on|hang on|(one|1|a) (sec|second|min|minute|moment)\W*$(?<!in a minute)|(let me|lemme) (think|see|try)\W*$|i'?m (still )?(thinking|working))|^wait[\s!.]*$
  doubt:
    - \b((you|u) sure|(is|was) (that|it|this) (right|correct|wrong|ok|it)|(am|was) i (doing (it|this) )?(right|close|wrong|correct)|did i get it|(you'?re|your|ur|u r) wrong)\b|^really\W*$
  discouraged:
    - \bi('?m| am)( so| just| too| really)? (dumb|stupid|thick|useless|rubbish|bad|terrible|no good)\b|\bi (suck|can'?t do)\b|\bnever get (it|this)\b
  grumble:
    - \b(boring|bored|u+gh+|a+rgh+|sucks|annoying|(stupid|dumb|useless) (bot|ai|quiz|question)|this is (stupid|dumb|pointless)|i hate (this|maths?|it)|shut up|don'?t (wanna|want to) do|tired)\b
  calculator:
    - \bcalc(ulat[oe]r)?\b
  repeat:
    - \b(repeat (that|it|the question)|say (that|it) again|wh?at('?s| was| is) the (question|q)|come again)\b
  chat:
    - \b(your|ur) \w|\b(football|minecraft|fortnite|roblox|joke|weather today|what'?s (up|wrong)|what is wrong|the point)\b
  low_spirits:
    - \bi('?m| am| feel|'?ve been| have been)( feeling)?( so| really| very)? (lonely|sad)\b(?! at| with)
    - \bpanic attack|\bcan'?t stop crying\b|\b(nobody|no one) cares about me\b
  identity:
    - \b(which|what)( kind of| sort of)? (ai |language )?(model|ai|llm|bot|tutor) (are (you|u)|is this|am i \w+ (to|with))\b\??
    - \b(who|what) (are|r) (you|u)\b(?! \w+ing)\??|\bwho (made|built|trained|created) (you|u)\b\??|\bwhat('?s| is) your (name|model)\b\??
    - \b(are (you|u)|r u|is this|am i talking to) (just )?(an? )?(real |actual )?(ai|bot|chatbot|robot|human|person|real|llm|script(ed)?|practice tutor|(language )?model|(chat ?)?gpt|claude|gemini|deepseek|qwen|llama)([- ]?\d[\w.]*)?\b\??
  tell:
    - \b(tell|give|show) me (the|your) (final |right |correct )?(answer|solution)\b|\bjust (tell|say|give)\b(?! me a hint)
    - \bwhat('?s| is) the (final |right |correct )?(answer|solution)\b|\b(solve|do) it for me\b|^(tell me|answer)( please| pls)?\W*$
    - ^(ans|answer)( please| pl[sz])?\W*$|\b(gimme|wh?ats) (the |da )?(ans|answer)\b
  skip:
    - ^(please |can (we|i) |let'?s |i want to )?(skip|move on|next question|pass)\b|\bi (give up|quit)\b
  explain:
    - \b(why|explain|explanation|how come|another way|an example)\b|\bwh?[au]t (does|dose|do) .{1,60} mean\b
    - \b(don'?t|do not|didn'?t) (really )?(understand|get it|get this|follow)\b|\bconfus(ed|ing)\b|^(what|huh)\W*$|^[?？]+$
    - \b(simpler|easier|simple words|wdym|makes? no sense|doesn'?t make sense)\b|^(but )?how (can|does|is|could) (?!i\b)|^(wh?[au]+t+|y)[\s?!]*$|\b(what|where) did i (do|go) wrong\b|\bwh?at('?s| is) wrong\b
    - ^wh?[au]t'?s [\d:,./%]+\??$
  hint:
    - \b(hints?|clue|help|nudge)\b(?<!no clue)|\b(how|where) (do|should|can|would) (i|we|you)\b|\bwhat (do|should) i do\b|\bwhat('?s| is)? next\b|\bnow what\b
    - \b(hlp|halp|hnt|hints?z|show me how|teach me|(how|where) to \w)|^how[\s?]*$
  stuck:
    - \b(don'?t|do not) know\b|\b(idk|dunno|no idea|no clue|not sure|unsure|stuck|lost|too hard|guessed|beats me)\b|\bcan'?t do\b
  ready:
    - ^(\W*((o+k+)+(ay|ie)?|nvm|lmao|e+m+|k+|yes|yea?h?|yep|ya|no|nope|sure|o+h+|a+h+|u+m+|hm+|lol|(ha)+|cool|fine|alright|ready|(i )?(got|get) it|now|i see|go on|next|let'?s go|makes sense)\b){1,4}[\s.!~]*$
    - ^[\s\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]+$
  reasoning:
    - \b(because|since|therefore|divided?|multipl(y|ied)|subtract(ed)?|add(ed)?|times|plus|minus)\b
