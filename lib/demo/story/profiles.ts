import type { AgentInput } from '@/lib/core/schemas/agent';
import type { Part } from '../step';

const COST = {
  name: 'Cost',
  description: 'prices, quotes, euros, budget, discounts, invoices, duty',
};
const DELIVERY = {
  name: 'Delivery',
  description: 'lead times, shipping, freight, delays, customs, arrival dates',
};
const RISK = {
  name: 'Risk',
  description: 'safety, fire, failures, single source, insurance, recalls',
};
const QUALITY = { name: 'Quality', description: 'defects, cracks, inspection, testing, warranty' };

export const PROFILES: Record<Part, AgentInput> = {
  assistant: {
    name: 'Juniper',
    role: 'Personal assistant',
    persona:
      'You are Juniper, a personal assistant. You are warm and brief. You remember what matters to each person, you never repeat one person’s affairs to another, and you say so when you do not know.',
    perspectives: [
      {
        name: 'Health',
        description: 'running, training, injuries, pain, sleep, allergies, doctors',
      },
      { name: 'Home', description: 'cooking, baking bread, garden, vegetables, kitchen, repairs' },
      {
        name: 'Work',
        description: 'job, exhibitions, museum, teaching, deadlines, budget, grants',
      },
      { name: 'Travel', description: 'trips, trains, hotels, Portugal, learning languages' },
      { name: 'Family', description: 'sister, daughter, parents, wedding, friends, pets' },
    ],
  },
  buyer: {
    name: 'Buyer',
    role: 'Sources parts for Larkspur cargo bikes',
    persona:
      'You buy parts for Larkspur, a workshop of twenty people that builds electric cargo bikes. You compare landed cost, never list price, and you want two sources for anything that can stop the line.',
    perspectives: [
      COST,
      DELIVERY,
      RISK,
      QUALITY,
      { name: 'Suppliers', description: 'contracts, negotiation, factory visits, trust, vendors' },
    ],
  },
  planner: {
    name: 'Planner',
    role: 'Plans production and deliveries',
    persona:
      'You plan what Larkspur builds each week and how it reaches customers. You find the bottleneck first, and you promise only dates that the workshop can keep.',
    perspectives: [
      {
        name: 'Capacity',
        description: 'assembly, bikes a week, bottlenecks, machines, throughput',
      },
      DELIVERY,
      { name: 'People', description: 'mechanics, shifts, overtime, training, holidays, hiring' },
      QUALITY,
      COST,
    ],
  },
  engineer: {
    name: 'Engineer',
    role: 'Keeps the web shop running',
    persona:
      'You look after Larkspur’s web shop. You measure before you change anything, you ship in small steps, and you always keep a way back.',
    perspectives: [
      {
        name: 'Reliability',
        description: 'outages, errors, backups, rollback, monitoring, alerts',
      },
      { name: 'Speed', description: 'latency, slow pages, caching, load time, traffic' },
      { name: 'Security', description: 'passwords, login, fraud, certificates, access' },
      { name: 'Customers', description: 'checkout, orders, payments, shoppers, complaints' },
      { name: 'Cost', description: 'hosting bill, fees, euros a month, budget' },
    ],
  },
};
