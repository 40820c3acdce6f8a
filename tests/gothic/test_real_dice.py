from highorbit.core.schema.messages import Answer
from tests.gothic.helpers import a, asked, b, fire, play


def test_each_question_says_who_rolls():
    game = play("shooting", [a(name="Agrippa"), b(name="Unclean", at=(80, 60), order="brace-for-impact")])
    game.use_real_dice(["a", "b"])
    question, texts = asked(game, fire()), []
    while question:
        texts.append(question.text)
        # Every shot hits, and every other roll fails.
        game.play(question.seat, Answer(("6" if question.subject == "hit" else "1") * question.throw.count))
        question = game.question
    assert {text.partition(" rolls ")[0] for text in texts} == {"Hit: Agrippa", "Brace: Unclean", "Critical: Unclean"}
