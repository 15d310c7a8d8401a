import { COMPUTING } from './computing';
import { closed, open, type Listed } from './listed';

const FOOD = [
  open(
    'Asian food',
    'cuisine to cook or to eat at a restaurant',
    `sushi, ramen, pho, pad thai, dim sum, kimchi, bibimbap, udon, laksa, banh mi, gyoza, thai food,
      japanese food, chinese food, korean food, vietnamese food`,
  ),
  open(
    'Italian food',
    'cuisine to cook or to eat at a restaurant',
    'pizza, pasta, risotto, lasagne, lasagna, gnocchi, carbonara, ravioli, focaccia, spaghetti',
  ),
  closed(
    'spicy food',
    'hot dishes with chilli',
    `vindaloo, curry, chilli, chili, jalapeño, jalapeno, habanero, hot sauce, sriracha, kimchi,
    wasabi, mapo tofu, sichuan food, hot wing, jerk chicken, tom yum, harissa`,
  ),
  open(
    'sweets and desserts',
    'sugary food',
    `cake, cheesecake, ice cream, chocolate, cookie, brownie, tiramisu, pudding, candy, doughnut,
    donut, fudge, tart, gelato, cupcake, baklava, mousse`,
  ),
  closed('dairy', 'food made from milk', 'milk, cheese, yogurt, yoghurt, butter, cream, ice cream'),
  closed(
    'nuts',
    'as food',
    'peanut, almond, cashew, walnut, hazelnut, pecan, pistachio, macadamia',
  ),
];

const LEISURE = [
  closed(
    'outdoor activities',
    'hobbies in nature, for a weekend or a holiday',
    `hiking, camping, kayaking, climbing, rock climbing, fishing, canoeing, backpacking, trekking,
    mountain biking, birdwatching, trail running, skiing, surfing, sailing, hike`,
  ),
  closed(
    'racket sports',
    'games on a court',
    'tennis, badminton, squash, padel, table tennis, pickleball, racquetball',
  ),
  closed(
    'team sports',
    'ball games between sides',
    'football, soccer, basketball, volleyball, rugby, hockey, baseball, cricket, handball, netball',
  ),
  closed(
    'endurance sports',
    'long exercise for fitness',
    'running, cycling, swimming, rowing, marathon, triathlon, jogging',
  ),
  closed(
    'arts and crafts',
    'creative hobbies, making things by hand',
    `knitting, pottery, painting, sewing, crochet, woodworking, drawing, embroidery, sketching,
    weaving, calligraphy, origami, sculpting, quilting`,
  ),
  open(
    'board games',
    'tabletop games for a game night',
    'catan, carcassonne, chess, Wingspan, Ticket to Ride, Monopoly, scrabble, Azul, backgammon, Go',
  ),
  open(
    'video games',
    'for a console or a computer',
    'minecraft, Zelda, Mario Kart, fortnite, skyrim, Elden Ring, tetris, Stardew Valley, Overwatch',
  ),
  closed('puzzles', 'brain teasers', 'crossword, sudoku, jigsaw, wordle, riddle, logic puzzle'),
  open(
    'science fiction',
    'books and films about space and the future',
    'Dune, Star Trek, Star Wars, Blade Runner, Foundation, Neuromancer, Expanse, Asimov, Interstellar',
  ),
  open(
    'fantasy stories',
    'books and films about magic',
    'Lord of the Rings, Hobbit, Harry Potter, Game of Thrones, Narnia, Earthsea, Discworld, Tolkien',
  ),
  open(
    'crime stories',
    'detective novels, mysteries and thrillers',
    'Agatha Christie, Sherlock Holmes, Poirot, Miss Marple, Raymond Chandler, Columbo, whodunit',
  ),
  open(
    'classical music',
    'composers, concerts and orchestras',
    'Bach, Mozart, Beethoven, Chopin, Brahms, Debussy, Vivaldi, Schubert, Mahler, Tchaikovsky',
  ),
  open(
    'jazz',
    'music to listen to',
    'Miles Davis, Coltrane, Thelonious Monk, Duke Ellington, Ella Fitzgerald, Bill Evans, bebop',
  ),
  open(
    'rock music',
    'bands to listen to',
    'Beatles, Led Zeppelin, Queen, Pink Floyd, Nirvana, Radiohead, Rolling Stones, Metallica',
  ),
];

const LIFE = [
  closed(
    'pets',
    'animals at home',
    'dog, cat, rabbit, hamster, guinea pig, parrot, turtle, goldfish, puppy, kitten',
  ),
  closed(
    'flowers',
    'for a garden or a bouquet',
    'rose, tulip, daffodil, lily, peony, sunflower, dahlia, daisy, orchid, lavender, iris',
  ),
  open(
    'houseplants',
    'plants for indoors',
    'monstera, pothos, fern, succulent, orchid, cactus, ficus, snake plant, philodendron',
  ),
  closed(
    'public transport',
    'for travel and commuting',
    'bus, train, tram, metro, subway, ferry, underground',
  ),
  closed(
    'Nordic countries',
    'places to travel to in northern Europe',
    'Norway, Sweden, Finland, Denmark, Iceland',
  ),
  closed(
    'passive investments',
    'ways to save money for the long term',
    'index fund, etf, bond, savings account, tracker fund, pension fund',
  ),
];

export const CATALOGUE: readonly Listed[] = [...COMPUTING, ...FOOD, ...LEISURE, ...LIFE];
