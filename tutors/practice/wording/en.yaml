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
    - I can check answers and give hints on this question, but I can't follow free chat or judge a written plan.
    - I didn't find an answer to check in that, and I can only help with this question.
    - That's beyond what I can follow, I'm afraid. I can check a result or give a hint.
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

# Regular expressions, matched without regard to case. All languages' patterns apply at once.
hear:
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
  skip:
    - ^(please |can (we|i) |let'?s |i want to )?(skip|move on|next question|pass)\b|\bi (give up|quit)\b
  explain:
    - \b(why|explain|explanation|how come|another way|an example)\b|\bwhat (does|do) .{1,40} mean\b
    - \b(don'?t|do not|didn'?t) (really )?(understand|get it|get this|follow)\b|\bconfus(ed|ing)\b|^(what|huh)\W*$|^[?？]+$
  hint:
    - \b(hints?|clue|help|nudge)\b(?<!no clue)|\b(how|where) (do|should|can|would) (i|we|you)\b|\bwhat (do|should) i do\b|\bwhat('?s| is)? next\b|\bnow what\b
  stuck:
    - \b(don'?t|do not) know\b|\b(idk|dunno|no idea|no clue|not sure|unsure|stuck|lost|too hard|guessed|beats me)\b|\bcan'?t do\b
  ready:
    - ^(ok(ay)?|yes|yeah|yep|no|nope|sure|hi|hello|hey|thanks|thank you|ready|got it|i see|go on|next|let'?s go|hm+)\W*$
  retract:
    - \b(actually|wait|i meant?|changed? my (mind|answer)|on second thought)\b
  reasoning:
    - \b(because|since|therefore|divided?|multipl(y|ied)|subtract(ed)?|add(ed)?|times|plus|minus)\b
