import { closed, open, split } from './listed';

export const COMPUTING = [
  ...split(
    open('programming languages', 'for writing code', 'C, C++, SQL, Fortran, COBOL, Objective-C'),
    closed(
      'strongly typed languages',
      'programming languages whose compiler checks types',
      `rust, typescript, haskell, ocaml, scala, kotlin, Swift, Elm, F#, C#, Java, Go, golang, Ada,
      idris, zig, purescript, Dart, Nim, Gleam`,
    ),
    closed(
      'dynamically typed languages',
      'programming languages that check types at run time',
      'python, javascript, Ruby, php, perl, lua, lisp, clojure, Elixir, erlang, smalltalk, R, Bash',
    ),
  ),
  ...split(
    open('databases', 'for storing data', 'elasticsearch, clickhouse, Snowflake, bigquery'),
    closed(
      'relational databases',
      'SQL databases with tables and transactions',
      'postgresql, postgres, mysql, mariadb, sqlite, SQL Server, Oracle, cockroachdb, duckdb',
    ),
    closed(
      'NoSQL databases',
      'document, key-value and graph stores',
      'mongodb, redis, Cassandra, dynamodb, couchdb, neo4j, firestore',
    ),
  ),
  ...split(
    open('code editors', 'for editing text and code', 'VS Code, vscode, Sublime Text, Zed'),
    closed(
      'terminal editors',
      'text editors that are driven from the keyboard',
      'vim, neovim, emacs, nano, Helix, kakoune, vi',
    ),
    closed('IDEs', 'full development environments', 'intellij, pycharm, Visual Studio, xcode'),
  ),
  open(
    'web frameworks',
    'for building sites and apps',
    'React, vue, Angular, svelte, Next.js, django, Flask, Rails, laravel, Express, fastapi',
  ),
  open(
    'Linux distributions',
    'open-source operating systems',
    'ubuntu, debian, Fedora, Arch, Arch Linux, nixos, Linux Mint, gentoo, opensuse',
  ),
  open(
    'cloud platforms',
    'for hosting and deploying',
    'aws, Azure, Google Cloud, gcp, heroku, vercel, netlify, digitalocean, cloudflare',
  ),
  closed(
    'Apple devices',
    'phones, computers and gadgets',
    'iphone, ipad, macbook, Mac, imac, Apple Watch, airpods',
  ),
  open(
    'planning tools',
    'apps for notes, tasks and projects',
    'Notion, trello, jira, Asana, todoist, Obsidian, evernote, Linear, airtable',
  ),
  closed(
    'social media',
    'networks online',
    'instagram, tiktok, facebook, twitter, reddit, linkedin',
  ),
];
